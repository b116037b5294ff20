import { useEffect, useRef } from "preact/hooks";
import { settings } from "../shell/settings";

/** Whether a key is the page's to act on, rather than the browser's, a field's or a dialog's. */
export function isFree(event: KeyboardEvent): boolean {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !(event.target as Element).closest?.("input, select, textarea, dialog");
}

/**
 * Keys of one character, in lower case, which work anywhere on the page. They can be turned off,
 * since speech input would press them by accident.
 */
export function useShortcuts(actions: Record<string, (() => void) | null | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!settings.get().shortcuts || event.defaultPrevented || !isFree(event)) return;
      // A French keyboard has its digits on the shifted keys.
      const digit = event.code.match(/^Digit(\d)$/)?.[1] ?? "";
      const act = latest.current[event.key.toLowerCase()] ?? latest.current[digit];
      if (!act) return;
      event.preventDefault();
      if (!event.repeat) act();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
