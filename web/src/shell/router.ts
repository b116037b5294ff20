import { useEffect, useState } from "preact/hooks";

export function navigate(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The parts of the present path. A plain click on a link of this site loads no new page. */
export function useRoute(): string[] {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    addEventListener("popstate", () => setPath(location.pathname));
    addEventListener("click", (event) => {
      const link = (event.target as Element).closest?.("a");
      const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (!link || modified || link.target || link.download) return;
      if (link.origin !== location.origin || /^\/(api|static)\//.test(link.pathname)) return;
      event.preventDefault();
      navigate(link.pathname + link.search + link.hash);
    });
  }, []);
  return path.split("/").filter(Boolean);
}
