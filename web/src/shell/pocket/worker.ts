/** The site's service worker. It takes over only once it holds every file of its version. */
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerScope;
declare const FILES: PrecacheEntry[];
/** The one file whose name never changes is built in, so that it cannot be another version's. */
declare const INDEX: string;

function isPage(url: string): boolean {
  return url.replace(/(index\.html)?([?#].*)?$/, "") === self.registration.scope;
}

// A first visit has just fetched these files. An update must not find a half-uploaded one again.
if (self.registration.active) {
  addPlugins([
    { requestWillFetch: async ({ request }) => new Request(request, { cache: "reload" }) },
  ]);
}
precacheAndRoute(FILES);
registerRoute(
  ({ url }) => isPage(url.href),
  async () => new Response(INDEX, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page asks for the update. Another open one may be in a game, and needs the old files.
self.addEventListener("message", (event) => {
  const answer = async () => {
    const open = await self.clients.matchAll({ includeUncontrolled: true });
    const alone = open.filter(({ url }) => isPage(url)).length <= 1;
    event.ports[0]?.postMessage(alone);
    if (alone) await self.skipWaiting();
  };
  event.waitUntil(answer());
});
