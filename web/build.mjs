// Bundles the page into the Python package, which serves it.
import { cp, rm, utimes } from "node:fs/promises";
import { build } from "esbuild";

const outdir = "../src/omino/server/static";

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: { app: "src/main.tsx" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari15"],
  legalComments: "linked",
  logLevel: "warning",
});
await cp("public", outdir, { recursive: true });
await utimes(`${outdir}/index.html`, new Date(), new Date()); // Make goes by this file's date.
