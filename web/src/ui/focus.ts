/** Keeps the keyboard's focus from falling off the page when its element goes. */

import { useEffect, useRef } from "preact/hooks";
import { currentPath } from "../shell/addresses";

interface Trail {
  /** The element that had the focus, and then its ancestors as they were. */
  elements: HTMLElement[];
  dialog: HTMLDialogElement | null;
  path: string;
}

/** One for the page, and one for each dialog over it. */
let trails: Trail[] = [];
/** A button that was disabled under the focus, and the ancestor that holds it meanwhile. */
let parked: { button: HTMLElement; holder: HTMLElement } | null = null;
let pointing = false;

const usable = (element: Element) =>
  element.isConnected && !element.matches(":disabled") && element.getClientRects().length > 0;

function give(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
}

function remember(target: HTMLElement): void {
  const dialog = target.closest("dialog");
  const elements: HTMLElement[] = [];
  for (let at: HTMLElement | null = target; at && at !== document.body; at = at.parentElement) {
    elements.push(at);
  }
  const others = trails.filter((trail) => trail.dialog !== dialog);
  trails = [...others, { elements, dialog, path: currentPath() }];
}

/** On a board, its `data-home`. On a new screen, its heading. Else as near as can be. */
function heir({ elements, path }: Trail): HTMLElement | null {
  const nearest = elements.find(usable);
  if (nearest && nearest === elements[0]) return nearest;
  const onBoard = elements.some((element) => element.matches(".stage"));
  const sameScreen = path === currentPath();
  const home = onBoard && sameScreen && document.querySelector<HTMLElement>(".stage [data-home]");
  if (home) return home;
  if (sameScreen && nearest && nearest.id !== "app") return nearest;
  return document.querySelector("h1") ?? document.querySelector("main");
}

function rescue(): void {
  const active = document.activeElement;
  if (parked?.holder === active && usable(parked.button)) give(parked.button);
  trails = trails.filter(({ dialog }) => !dialog || (dialog.isConnected && dialog.open));
  const trail = trails.at(-1);
  if (!trail) return;
  const held = active && active !== document.body && !active.matches(":disabled");
  if (held && !active.closest("dialog:not([open])")) return;
  const [button] = trail.elements;
  const holder = heir(trail);
  if (!holder) return;
  parked = button?.isConnected && !holder.matches("[data-home]") ? { button, holder } : null;
  if (button === holder) parked = null;
  give(holder);
}

export function keepFocus(): void {
  addEventListener("focusin", ({ target }) => target instanceof HTMLElement && remember(target));
  addEventListener("keydown", ({ key }) => (pointing &&= key.startsWith("Arrow")), true);
  addEventListener("pointerdown", ({ target }) => {
    pointing = true;
    // A press on bare page lets go of the focus on purpose.
    if (!trails.at(-1)?.elements[0]?.contains(target as Node)) trails.pop();
  });
  const changes = { childList: true, subtree: true, attributeFilter: ["disabled", "open"] };
  new MutationObserver(rescue).observe(document.body, changes);
}

/** Whether the focus was last placed by a click or a tap, and so not to explore with arrows. */
export const isPointing = (): boolean => pointing;

/** For what covers the board: its element takes the focus once `ready`, unless a dialog has it. */
export function useFocusOnShow<T extends HTMLElement>(ready = true) {
  const element = useRef<T>(null);
  useEffect(() => {
    if (!ready) return;
    // It may be hidden until it has faded in, and what is hidden cannot take the focus.
    const entrance = element.current?.getAnimations().map(({ finished }) => finished) ?? [];
    void Promise.allSettled(entrance).then(() => {
      const target = element.current?.querySelector<HTMLElement>("h2, button");
      if (target && !document.querySelector("dialog[open]")) give(target);
    });
  }, [ready]);
  return element;
}
