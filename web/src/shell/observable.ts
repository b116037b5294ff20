import { useEffect, useState } from "preact/hooks";

/** A value that lives outside the screens, and that they follow. */
export interface Observable<T> {
  get(): T;
  /** Calls back after each change. Returns the way to stop. */
  watch(listener: () => void): () => void;
  /** The present value, as a hook. */
  use(): T;
}

export function observable<T>(value: T): Observable<T> & { set(next: T): void } {
  const listeners = new Set<() => void>();
  const watch = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    watch,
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
