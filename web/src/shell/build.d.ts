/** Whether this is the build with no server, whose application runs on the device. */
declare const POCKET: boolean;
/** In that build, the full names of its folders. */
declare const FOLDERS: Record<string, string>;
/** In that build, the paths whose answers are files. */
declare const ANSWERS: string[];

declare module "*.svg" {
  const text: string;
  export default text;
}

/** What our service workers use of their scope. TypeScript cannot load its own beside the DOM's. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(which: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "fetch" | "message",
    listener: (event: {
      request: Request;
      ports: MessagePort[];
      respondWith(answer: Promise<Response>): void;
      waitUntil(work: Promise<unknown>): void;
    }) => void,
  ): void;
}
