/** What this browser remembers. Each key ends in the version of its format. */
import { useEffect, useState } from "preact/hooks";

export interface Stored<T> {
  get(): T;
  update(change: (value: T) => T): void;
  /** Calls back after each change, here or in another tab. Returns the way to stop. */
  watch(listener: () => void): () => void;
  /** The present value, as a hook. */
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
  const watch = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  load();
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    load();
    announce();
  });

  return {
    get: () => value,
    watch,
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
        setSeen(value);
        return watch(() => setSeen(value));
      }, []);
      return value;
    },
  };
}
