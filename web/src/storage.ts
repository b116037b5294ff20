/** What this browser remembers. Each key ends in the version of its format. */
import { useEffect, useState } from "preact/hooks";

export interface Stored<T> {
  get(): T;
  update(change: (value: T) => T): void;
  /** The present value, as a hook. It follows changes made in other tabs too. */
  use(): T;
}

export function stored<T extends object>(key: string, initial: T): Stored<T> {
  const listeners = new Set<() => void>();
  let value = initial;

  const load = () => {
    try {
      value = { ...initial, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    } catch {
      // With storage blocked or damaged, the value lasts as long as the page.
    }
  };
  const announce = () => {
    for (const listener of listeners) listener();
  };
  load();
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    load();
    announce();
  });

  return {
    get: () => value,
    update(change) {
      value = change(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Likewise when it is full.
      }
      announce();
    },
    use() {
      const [, setSeen] = useState(value);
      useEffect(() => {
        const listener = () => setSeen(value);
        listeners.add(listener);
        listener();
        return () => listeners.delete(listener);
      }, []);
      return value;
    },
  };
}
