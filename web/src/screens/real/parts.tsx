/** What the games' editors are built of. */
import type { ButtonHTMLAttributes, ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useScrollStop } from "../../ui/useScrollStop";

export const ARROWS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

interface BenchProps {
  picture: ComponentChildren;
  /** What to do next, or what has just been done. A screen reader says it. */
  prompt: ComponentChildren;
  mood?: "good" | "bad" | undefined;
  /** Given the keys pressed inside it. Says whether it has used one. */
  onKey?: (key: string) => boolean;
  children: ComponentChildren;
}

/** A picture, with a sentence and the controls under it or beside it. */
export function Bench({ picture, prompt, mood, onKey, children }: BenchProps) {
  const sentence = useScrollStop<HTMLParagraphElement>();
  const listen = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLSelectElement) return;
    // A French keyboard has its digits on the shifted keys.
    const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
    if (onKey?.(key)) event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the controls inside it
    <div class="real-bench" onKeyDown={listen}>
      <div class="real-picture felt">{picture}</div>
      <div class="real-controls">
        <p ref={sentence} class="real-prompt" role="status" data-mood={mood}>
          {prompt}
        </p>
        {children}
      </div>
    </div>
  );
}

interface PadProps {
  label: string;
  class: string;
  columns: number;
  /** The buttons, row by row. */
  keys: ButtonHTMLAttributes<HTMLButtonElement>[];
}

/** A grid of buttons that is one stop for Tab, and is walked with the arrow keys. */
export function Pad({ label, class: look, columns, keys }: PadProps) {
  const [stop, setStop] = useState(0);
  const walk = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[stop + step[0] + step[1] * columns]?.focus();
  };
  return (
    <div class={look} role="toolbar" aria-label={label} onKeyDown={walk}>
      {keys.map((key, at) => (
        <button
          key={at}
          type="button"
          tabIndex={at === stop ? 0 : -1}
          onFocus={() => setStop(at)}
          {...key}
        />
      ))}
    </div>
  );
}

/** Keeps the shell told, for as long as the panel is shown. */
export function useUnfinished(tell: (key: string | null) => void, key: string | null): void {
  useLayoutEffect(() => {
    tell(key);
    return () => tell(null);
  }, [key]);
}

export function replaced<T>(list: T[], at: number, item: T): T[] {
  return list.map((old, index) => (index === at ? item : old));
}
