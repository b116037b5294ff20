// Bundles the page into the Python package, which serves it.
import { rm, writeFile } from "node:fs/promises";
import { bundle, noticesOf, writeCatalogues, writePublic } from "./bundle.mjs";

const OUT = "../src/omino/server/static";

await rm(OUT, { recursive: true, force: true });
const catalogues = await writeCatalogues(`${OUT}/words`, false);
const away = Object.entries(catalogues).map(([language, { "page.away": title, ...others }]) => [
  language,
  { title, help: others["page.away.help"], close: others["page.away.close"] },
]);
const constants = { POCKET: false, FOLDERS: {}, AWAY: Object.fromEntries(away) };
const sources = await bundle("src/shell/served/main.tsx", `${OUT}/app.js`, constants);
await bundle("src/shell/served/worker.ts", `${OUT}/sw.js`, constants, "iife");
await writeFile(`${OUT}/notices.txt`, await noticesOf(sources));
// Last, since Make goes by the date of index.html.
await writePublic(OUT, { files: "/static/", page: "/static/", home: "/" });
