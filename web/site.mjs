// Writes dist/site/: the page with no server, round the engine that `make site` has put in build/site/.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { bundle, noticesOf, RULE, writeCatalogues, writePublic } from "./bundle.mjs";

const [PARTS = "../build/site", OUT = "../dist/site"] = process.argv.slice(2);
const WORKER = "src/shell/pocket/worker.ts";

/** Each file under a folder, with the hash of its contents. */
async function listing(folder) {
  const files = [];
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    if ((await stat(`${folder}/${path}`)).isDirectory()) continue;
    const hash = createHash("sha256").update(await readFile(`${folder}/${path}`));
    files.push({ url: path.replaceAll("\\", "/"), integrity: `sha256-${hash.digest("base64")}` });
  }
  return files;
}

/** A folder is named after its contents, so that no cache can mix two versions. */
async function seal(name) {
  const files = JSON.stringify(await listing(`${OUT}/${name}`));
  const sealed = `${name}-${createHash("sha256").update(files).digest("hex").slice(0, 10)}`;
  await rename(`${OUT}/${name}`, `${OUT}/${sealed}`);
  return sealed;
}

await rm(OUT, { recursive: true, force: true });
const FOLDERS = {};
for (const name of (await readdir(PARTS)).sort()) {
  if (name === "answers" || name === "notices.txt") continue;
  await cp(`${PARTS}/${name}`, `${OUT}/${name}`, { recursive: true });
  FOLDERS[name] = await seal(name);
}

await cp(`${PARTS}/answers`, `${OUT}/page/answers`, { recursive: true });
const ANSWERS = (await listing(`${PARTS}/answers`)).map(
  ({ url }) => `/${url.replace(/\.json$/, "")}`,
);
await writeCatalogues(`${OUT}/page/words`, true);
const constants = { POCKET: true, FOLDERS, ANSWERS };
const sources = await bundle("src/shell/pocket/main.tsx", `${OUT}/page/app.js`, constants);
const INDEX = await writePublic(OUT, { files: "", page: `${await seal("page")}/`, home: "./" });

// The worker lists the notices, which cover its own libraries, and so it is bundled twice.
sources.push(...(await bundle(WORKER, `${OUT}/sw.js`, {}, "iife")));
const notices = [await noticesOf(sources), await readFile(`${PARTS}/notices.txt`, "utf8")];
await writeFile(`${OUT}/notices.txt`, notices.join(RULE));
const FILES = (await listing(OUT))
  .filter(({ url }) => url !== "index.html" && url !== "sw.js")
  .map((file) => ({ ...file, revision: file.url.includes("/") ? null : file.integrity }));
await bundle(WORKER, `${OUT}/sw.js`, { FILES, INDEX }, "iife");
