import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { isPointing } from "../../ui/focus";
import { IconButton } from "../../ui/IconButton";
import { isFree } from "../../ui/shortcuts";

interface Props {
  at: number;
  last: number;
  go(step: number): void;
  /** Buttons that stand in the middle, in place of those for the two ends. */
  children?: ComponentChildren;
}

/** Back and forward, by buttons and by the keys ←, →, Home and End. */
export function Stepper({ at, last, go, children }: Props) {
  const { t } = useWords();
  const steps = { first: 0, previous: Math.max(at - 1, 0), next: Math.min(at + 1, last), last };
  useLayoutEffect(() => {
    const { first, previous, next } = steps;
    const keys: Record<string, number> = {
      Home: first,
      ArrowLeft: previous,
      ArrowRight: next,
      End: last,
    };
    const onKey = (event: KeyboardEvent) => {
      const step = keys[event.key];
      if (step === undefined || !isFree(event) || event.defaultPrevented) return;
      event.preventDefault();
      event.stopPropagation();
      go(step);
    };
    // The board has the arrows first, unless it was only a click that gave it the focus.
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", (event) => isPointing() && onKey(event), { signal, capture: true });
    addEventListener("keydown", onKey, { signal });
    return () => listening.abort();
  });
  const button = (name: keyof typeof steps) => (
    <IconButton
      icon={name}
      label={t(`page.study.${name}`)}
      disabled={steps[name] === at}
      onClick={() => go(steps[name])}
    />
  );
  return (
    <div class="stepper">
      {!children && button("first")}
      {button("previous")}
      {children}
      {button("next")}
      {!children && button("last")}
    </div>
  );
}
