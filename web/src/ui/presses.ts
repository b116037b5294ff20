/**
 * Nothing new acts under a finger, a mouse or a key that has just pressed.
 *
 * A second press, soon and in the same place, goes through only to the very control that took the
 * first, and not even to that if it is a link or is marked `data-once`.
 */

/** The usual limit of a double click. */
const SOON_MS = 500;
/** How far the second tap of a double tap may stray, in pixels. */
const NEAR = 40;

const CONTROL = "button, a[href], summary, label, input, select, textarea, [tabindex]";
const ONCE = "a[href], [data-once=true]";

interface Press {
  control: Element | null;
  once: boolean;
  at: number;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest(CONTROL) : null;

function pressOf({ target, timeStamp }: Event): Press {
  const control = controlOf(target);
  return { control, once: control?.matches(ONCE) ?? false, at: timeStamp };
}

const isSoon = (first: Press, second: Press) => second.at - first.at < SOON_MS;
const mayRepeat = (first: Press, second: Press) =>
  first.control === second.control && !first.once && !second.once;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointer(): void {
  let last: (Press & { x: number; y: number }) | null = null;
  let down: Press | null = null;
  let stray = false;

  const isStray = (press: Press, { clientX, clientY }: PointerEvent) => {
    if (!last || !isSoon(last, press)) return false;
    if (Math.hypot(clientX - last.x, clientY - last.y) > NEAR) return false;
    if (press.control === last.control) return !mayRepeat(last, press);
    // While the first control is still in its place, this one is only its neighbour.
    return controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  };
  const listeners = {
    pointerdown(event: PointerEvent) {
      down = event.isPrimary && event.button === 0 ? pressOf(event) : null;
      stray = down !== null && isStray(down, event);
      if (stray) swallow(event);
    },
    mousedown: (event: MouseEvent) => stray && swallow(event),
    pointerup(event: PointerEvent) {
      if (stray) swallow(event);
      else last = down && { ...down, at: event.timeStamp, x: event.clientX, y: event.clientY };
    },
    click(event: MouseEvent) {
      if (stray && event.detail > 0) swallow(event); // A key's click has no `detail`.
      stray = false;
    },
  };
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, listener as EventListener, true);
  }
}

const isTyping = ({ key, target }: KeyboardEvent) =>
  target instanceof HTMLTextAreaElement ||
  (key === " " && target instanceof HTMLInputElement && target.selectionStart !== null);

function guardKeys(): void {
  let last: (Press & { key: string }) | null = null;

  const isStray = (press: Press, event: KeyboardEvent) => {
    const { key, repeat } = event;
    if (!["Enter", " "].includes(key) || isTyping(event)) {
      // A held letter must not run on into the field that it has opened.
      return repeat && key.length === 1 && press.control !== last?.control;
    }
    if (!press.control) return false;
    return repeat || (last?.key === key && isSoon(last, press) && !mayRepeat(last, press));
  };
  const listener = (event: KeyboardEvent) => {
    const press = pressOf(event);
    if (isStray(press, event)) swallow(event);
    else last = { ...press, key: event.key };
  };
  addEventListener("keydown", listener, true);
  addEventListener("pointerdown", () => (last = null), true);
}

/** To be called before anything else listens. */
export function guardPresses(): void {
  guardPointer();
  guardKeys();
}
