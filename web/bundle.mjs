// What the served page and the site with no server are both made of.
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";

const POCKET_ONLY = ".pocket";
export const RULE = `\n${"=".repeat(80)}\n\n`;

/** Returns the paths of the sources that have code in it. */
export async function bundle(entry, outfile, constants, format = "esm") {
  const define = Object.entries({ "process.env.NODE_ENV": "production", ...constants });
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    define: Object.fromEntries(define.map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    minify: true,
    format,
    loader: { ".svg": "text" },
    charset: "utf8",
    target: ["es2022", "safari16.2", "chrome111", "firefox121"],
    banner: { js: "/*! Licences: notices.txt */" },
    metafile: true,
    logLevel: "warning",
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/**
 * One file a language, from every `locales` folder. English stands in for a missing sentence, and
 * with no server `KEY.pocket` stands in for `KEY`.
 */
export async function writeCatalogues(folder, pocket) {
  const merged = { en: {} };
  for (const file of (await readdir("src", { recursive: true })).sort()) {
    if (basename(dirname(file)) !== "locales") continue;
    const language = basename(file, ".json");
    const sentences = JSON.parse(await readFile(join("src", file), "utf8"));
    merged[language] = { ...merged[language], ...sentences };
  }
  await mkdir(folder, { recursive: true });
  const catalogues = {};
  for (const [language, sentences] of Object.entries(merged)) {
    const whole = { ...merged.en, ...sentences };
    for (const key of Object.keys(whole).filter((key) => key.endsWith(POCKET_ONLY))) {
      if (pocket) whole[key.slice(0, -POCKET_ONLY.length)] = whole[key];
      delete whole[key];
    }
    await writeFile(`${folder}/${language}.json`, JSON.stringify(whole));
    catalogues[language] = whole;
  }
  return catalogues;
}

/** Our licence, then that of each package which has code among the sources. */
export async function noticesOf(sources) {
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
  return notices.join(RULE);
}

/** Copies `public/`, with each `{name}` in the page and the manifest filled in. Returns the page. */
export async function writePublic(folder, places) {
  await cp("public", folder, { recursive: true });
  const fill = async (file) => {
    const template = await readFile(join("public", file), "utf8");
    const text = template.replace(/\{(\w+)\}/g, (_, name) => places[name]);
    await writeFile(join(folder, file), text);
    return text;
  };
  await fill("app.webmanifest");
  return fill("index.html");
}
