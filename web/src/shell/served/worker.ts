/** The served page's service worker. It stores nothing, and only speaks when the server does not. */
import icon from "../../../public/icon.svg";
import { awayWords } from "./words";

declare const self: ServiceWorkerScope;

/** What a proxy answers for a server that is not there. */
const GATEWAY_ERRORS = [502, 504];

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  const unlessAway = (answer: Response) =>
    GATEWAY_ERRORS.includes(answer.status) ? away() : answer;
  event.respondWith(fetch(event.request).then(unlessAway, away));
});

function away(): Response {
  const { language, title, help } = awayWords(navigator.languages);
  const page = `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Omino</title>
<style>
body { margin: 0; background: #f6f1e7; color: #26302d; font: 16px/1.45 system-ui, sans-serif }
main { max-width: 26em; margin: 22vh auto 0; padding: 20px; text-align: center }
svg { width: 72px }
@media (prefers-color-scheme: dark) { body { background: #151b1a; color: #edeae1 } }
</style>
<main>${icon}<h1>${title}</h1><p>${help}</p></main>
<script>setInterval(() => fetch("/healthz").then((it) => it.ok && location.reload(), () => {}), 2000)</script>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}
