/** What this browser remembers. Each key ends in the version of its format. */

import { useEffect, useState } from "preact/hooks";
import { storageName } from "./addresses";

export interface Stored<T> {
  get(): T;
  /** False if the browser would not store it, and so it lasts only as long as the page. */
  update(change: (value: T) => T): boolean;
  /** Calls back after each change, here or in another tab. Returns the way to stop. */
  watch(listener: () => void): () => void;
  /** The present value, as a hook. */
  use(): T;
  /** Whether the last change was stored. */
  lasts(): boolean;
}

/** `mend` is given whatever is found, and leaves out what is damaged. */
export function stored<T extends object>(
  name: string,
  initial: T,
  mend = (found: T): T => found,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<T> {
  const key = storageName(name);
  const listeners = new Set<() => void>();
  let value = initial;
  let known: string | null = null;
  let kept = true;

  const load = () => {
    try {
      const text = window[area].getItem(key);
      if (text !== known) value = mend({ ...initial, ...JSON.parse(text ?? "{}") });
      known = text;
    } catch {
      // With storage blocked or damaged, the value lasts as long as the page.
    }
  };
  const announce = () => {
    for (const listener of listeners) listener();
  };
  const watch = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  const refresh = () => {
    load();
    announce();
  };
  load();
  addEventListener("storage", (event) => event.key === key && refresh());
  // A page in the back-forward cache hears nothing of what the pages after it store.
  addEventListener("pageshow", (event) => event.persisted && refresh());

  return {
    get: () => value,
    lasts: () => kept,
    watch,
    update(change) {
      load(); // A tab that slept may not have heard of what another has written.
      value = change(value);
      try {
        const text = JSON.stringify(value);
        window[area].setItem(key, text);
        known = text;
        kept = true;
      } catch {
        kept = false;
      }
      announce();
      return kept;
    },
    use() {
      const [, setSeen] = useState(value);
      useEffect(() => {
        setSeen(value);
        return watch(() => setSeen(value));
      }, []);
      return value;
    },
  };
}

/** Work in progress, which lasts through a reload and visits to other screens, until the tab closes. */
export function storedInTab<T extends object>(key: string, initial: T): Stored<T> {
  return stored(key, initial, undefined, "sessionStorage");
}
