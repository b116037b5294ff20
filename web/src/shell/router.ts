import { options } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, currentPath } from "./addresses";

export function navigate(path: string): void {
  go(addressOf(path));
}

/** Drops the query and the fragment, once they have been acted on. */
export function trimAddress(): void {
  history.replaceState(history.state, "", addressOf(currentPath()));
}

/** From now on, a link whose `href` is a path gets the address of that path. */
export function addressLinks(): void {
  const next = options.vnode;
  options.vnode = (node) => {
    const props = node.props as { href?: string; "data-path"?: string };
    if (node.type === "a" && props.href?.startsWith("/")) {
      props["data-path"] ??= props.href;
      props.href = addressOf(props["data-path"]);
    }
    next?.(node);
  };
}

/** The parts of the present path. A plain click on a link to a screen loads no new page. */
export function useRoute(): string[] {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    addEventListener("popstate", () => setPath(currentPath()));
    addEventListener("click", (event) => {
      const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[data-path]");
      const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (!link || modified || link.target) return;
      event.preventDefault();
      go(link.href);
    });
  }, []);
  return path.split("/").filter(Boolean);
}

function go(address: string): void {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}
