import { useState } from "preact/hooks";

/** State that the browser's history keeps with this page, through a reload or Back. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? initial);
  const keep = (next: T) => {
    setValue(next);
    try {
      history.replaceState({ ...history.state, [name]: next }, "");
    } catch {
      // Safari refuses more than a few changes a second. The next one catches up.
    }
  };
  return [value, keep];
}
