/** Keeps the site on this device: its files, their updates, and what the player has stored. */
import { messageSW, Workbox } from "workbox-window";
import { status } from "../../transport/status";
import { fileUrl } from "../addresses";
import { keyring } from "../keyring";
import { type Observable, observable } from "../observable";

export type Keeping = "fetching" | "ready" | "update" | "other_tabs" | "failed" | "impossible";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const keeping = observable<Keeping>("fetching");
/** The browser's own way to install, where it offers one. */
export const installPrompt = observable<InstallPrompt | null>(null);
export const installed = observable(matchMedia("(display-mode: standalone)").matches);

export function keepOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.set(event as InstallPrompt);
  });
  addEventListener("appinstalled", () => installed.set(true));

  // Firefox asks the player, and so this waits until there is something to keep.
  const persist = () => navigator.storage?.persist?.();
  const hasGames = () => Object.keys(keyring.get()).length > 0;
  when(keyring, hasGames, persist);
  when(installed, installed.get, persist);

  if (!navigator.serviceWorker) keeping.set("impossible");
  else if (navigator.serviceWorker.controller) {
    keeping.set("ready");
    register();
  } else {
    // After the engine, whose files it then finds in the browser's cache.
    when(status, () => status.get().state !== "loading", register);
  }
}

/** Reloads the page as the new version, unless another tab is open. */
export async function update(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  if (!(await messageSW(waiting, {}))) keeping.set("other_tabs");
}

async function register(): Promise<void> {
  const fail = () => keeping.get() === "fetching" && keeping.set("failed");
  const workbox = new Workbox(fileUrl("sw.js"));
  workbox.addEventListener("waiting", () => keeping.set("update"));
  workbox.addEventListener("redundant", fail);
  navigator.serviceWorker.ready.then(() => keeping.get() === "update" || keeping.set("ready"));
  await workbox.register().catch(fail);
  // An installed page may stay open for weeks. Offline, there is simply no news.
  const look = () => document.hidden || workbox.update().catch(() => undefined);
  document.addEventListener("visibilitychange", look);
}

function when(
  source: Pick<Observable<unknown>, "watch">,
  holds: () => boolean,
  act: () => void,
): void {
  const check = () => {
    if (!holds()) return;
    stop();
    act();
  };
  const stop = source.watch(check);
  check();
}
