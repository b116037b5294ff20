// Bundles the page into the Python package, which serves it.
import { cp, mkdir, readdir, readFile, rm, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";

const outdir = "../src/omino/server/static";

/** One file a language, from every `locales` folder. English stands in for a missing sentence. */
async function mergeCatalogues() {
  const merged = { en: {} };
  for (const file of await readdir("src", { recursive: true })) {
    if (basename(dirname(file)) !== "locales") continue;
    const language = basename(file, ".json");
    const sentences = JSON.parse(await readFile(join("src", file), "utf8"));
    merged[language] = { ...merged[language], ...sentences };
  }
  await mkdir(`${outdir}/words`);
  for (const [language, sentences] of Object.entries(merged)) {
    const whole = JSON.stringify({ ...merged.en, ...sentences });
    await writeFile(`${outdir}/words/${language}.json`, whole);
  }
}

/** Our licence, then that of each package which has code in the bundle. */
async function writeNotices(metafile) {
  const sources = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = sources.map((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  const notices = [`Omino\n\n${await readFile("../LICENSE", "utf8")}`];
  for (const folder of [...new Set(folders)].filter(Boolean).sort()) {
    const read = (file) => readFile(join(folder, file), "utf8");
    const { name, version, license } = JSON.parse(await read("package.json"));
    const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    if (files.length === 0) throw new Error(`${name} is in the bundle, but has no licence file.`);
    const texts = await Promise.all(files.sort().map(read));
    notices.push([`${name} ${version} (${license})`, ...texts].join("\n\n"));
  }
  await writeFile(`${outdir}/notices.txt`, notices.join(`\n${"=".repeat(80)}\n\n`));
}

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { app: "src/shell/served.ts" },
  define: { POCKET: "false", FOLDERS: "{}" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16.2", "chrome111", "firefox121"],
  banner: { js: "/*! Licences: notices.txt */" },
  metafile: true,
  logLevel: "warning",
});
await mergeCatalogues();
await writeNotices(metafile);
await cp("public", outdir, { recursive: true });
await utimes(`${outdir}/index.html`, new Date(), new Date()); // Make goes by this file's date.
