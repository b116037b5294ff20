/** What this browser remembers. Each key ends in the version of its format. */
import { storageName } from "./addresses";
import { type Observable, observable } from "./observable";

/** It follows changes made here or in another tab. */
export interface Stored<T> extends Observable<T> {
  /** False if the browser would not store it, and so it lasts only as long as the page. */
  update(change: (value: T) => T): boolean;
  /** Whether the last change was stored. */
  lasts(): boolean;
  /** Fills in what is missing, and leaves out what is damaged. */
  mended(found: object): T;
}

/** By name, all that outlasts a tab, and so belongs in a backup. */
export const lasting = new Map<string, Stored<object>>();

export function stored<T extends object>(
  name: string,
  initial: T,
  mend = (found: T): T => found,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<T> {
  const key = storageName(name);
  const mended = (found: object) => mend({ ...initial, ...found });
  const { set, ...value } = observable(initial);
  let known: string | null = null;
  let kept = true;

  const load = (): T => {
    try {
      const text = window[area].getItem(key);
      const found = text === known ? value.get() : mended(JSON.parse(text ?? "{}"));
      known = text;
      return found;
    } catch {
      return value.get(); // With storage blocked or damaged, it lasts as long as the page.
    }
  };
  set(load());
  addEventListener("storage", (event) => event.key === key && set(load()));
  // A page in the back-forward cache hears nothing of what the pages after it store.
  addEventListener("pageshow", (event) => event.persisted && set(load()));

  const store: Stored<T> = {
    ...value,
    mended,
    lasts: () => kept,
    update(change) {
      const next = change(load()); // A tab that slept may not have heard what another has written.
      try {
        const text = JSON.stringify(next);
        window[area].setItem(key, text);
        known = text;
        kept = true;
      } catch {
        kept = false;
      }
      set(next);
      return kept;
    },
  };
  if (area === "localStorage") lasting.set(name, store);
  return store;
}

/** Work in progress, which lasts through a reload and visits to other screens, until the tab closes. */
export function storedInTab<T extends object>(key: string, initial: T): Stored<T> {
  return stored(key, initial, undefined, "sessionStorage");
}
