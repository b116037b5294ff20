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

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: { app: "src/main.tsx" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16"],
  legalComments: "linked",
  logLevel: "warning",
});
await mergeCatalogues();
await cp("public", outdir, { recursive: true });
await utimes(`${outdir}/index.html`, new Date(), new Date()); // Make goes by this file's date.
