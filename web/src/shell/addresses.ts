/**
 * Where things are. The screens speak in paths, such as `/t/ID#seat`, and a server takes those as
 * they are. A folder of static files has one page, under any sub-path, and so there the path goes
 * in the query: `?at=/t/ID#seat`.
 */

const ROOT = POCKET ? new URL(".", location.href).pathname : "/";

/** What goes in the address bar for a path, with its query and fragment. */
export function addressOf(path: string): string {
  if (!POCKET) return path;
  const { pathname, search, hash } = new URL(path, location.origin);
  return pathname === "/"
    ? ROOT + search + hash
    : `${ROOT}?at=${pathname}${search.replace("?", "&")}${hash}`;
}

/** The path of the screen being shown, without query or fragment. */
export function currentPath(): string {
  return POCKET ? (new URLSearchParams(location.search).get("at") ?? "/") : location.pathname;
}

/** A file of `public/`, or the notices. */
export function fileUrl(name: string): string {
  return new URL(POCKET ? ROOT + name : `/static/${name}`, location.origin).href;
}

/** A folder of the build. That of the site has its contents' hash in its name. */
export function folderUrl(name: string): string {
  return new URL(name === "page" ? "." : `../${FOLDERS[name]}/`, import.meta.url).href;
}

/** One host may hold several copies of the site, and a browser gives them all the same storage. */
export function storageName(name: string): string {
  return POCKET ? `${name}@${ROOT}` : name;
}
