/** What the player is in the middle of doing, and what each press makes of it. */
import { useMemo, useState } from "preact/hooks";
import { momentOf } from "../../../board/moment";
import { useAdviceAsked } from "../../../board/useAdviceAsked";
import { useMove } from "../../../board/useMove";
import { type Message, message } from "../../../shell/i18n/format";
import { columnOf, halves, lineOf } from "../geometry";
import { effectOf, type Props, type Square } from "../types";
import { exitsOf, flipped, turned } from "./choices";

interface Draft {
  pawn: Square | null;
  /** The domino taken from the reserve, its digits in the order of the files. */
  spare: string | null;
  /** A move that is shown as if played, and waits to be confirmed. */
  staged: string | null;
  sent: boolean;
}

const BLANK: Draft = { pawn: null, spare: null, staged: null, sent: false };

/** With `careful`, as for a finger, a press never plays a move: it only stages one. */
export interface Intent extends Draft {
  /** Whether presses count: it is this seat's move, and none is on its way. */
  active: boolean;
  refusal: Message | null;
  /** The move under the mouse. */
  hovered: string | null;
  hover(move: string | null): void;
  /** The move that a press on this square asks for, legal or not. */
  moveTo(square: Square): string | null;
  mayPick(square: Square): boolean;
  pick(pawn: Square): void;
  propose(move: string, careful: boolean): void;
  pressSquare(square: Square, careful: boolean): void;
  pressExit(careful: boolean): void;
  pressArrow(shift: string, careful: boolean): void;
  pressSpare(digits: string): void;
  /** Turns the domino in hand. Null if there is none, or it is a double. */
  flip: (() => void) | null;
  confirm(): void;
  cancel(): void;
}

export function useIntent(props: Props): Intent {
  const { view, moves, seat } = props;
  const mover = useMove(props);
  const toPlay = Object.keys(moves).length > 0;
  // An object, so that a take-back to the same ply does not revive what was meant then.
  const moment = useMemo(() => ({}), [momentOf(props), toPlay]);
  const [kept, keep] = useState({ moment, draft: BLANK });
  const [pointed, point] = useState({ moment, move: null as string | null });

  const draft = toPlay && kept.moment === moment ? kept.draft : BLANK;
  const { spare, staged, sent } = draft;
  const active = toPlay && !sent;
  const pawn = toPlay ? (view.retreating ?? draft.pawn) : null;
  const own = (seat !== null && view.pawns[seat]) || [];
  const shift = staged === null ? undefined : effectOf(moves[staged], "shifted");

  const change = (next: Partial<Draft>) => {
    mover.clear();
    keep({ moment, draft: { ...BLANK, spare, ...next } });
  };
  useAdviceAsked(props.advice, () => sent || change({ spare: null }));
  const refuse = (key: string, marks: Square[] = []) => {
    change({});
    mover.refuse({ ...message(`page.kuixomino.refusal.${key}`), marks });
  };
  const send = async (move: string) => {
    change({ staged: move, sent: true });
    if (!(await mover.submit(move))) keep({ moment, draft: BLANK });
  };
  const propose = (move: string, careful: boolean) => {
    const [first] = moves[move] ?? [];
    if (!first) {
      change({ pawn: move.includes("-") ? pawn : null });
      void mover.why(move);
    } else if (careful) change({ staged: move, pawn: "origin" in first ? first.origin : null });
    else void send(move);
  };

  const swapOn = (square: Square, digits: string) =>
    `${columnOf(square)}${lineOf(square)}=${digits}`;
  const mayPick = (square: Square) =>
    active && !shift && (view.phase === "move" ? own.includes(square) : square === view.retreating);
  const moveTo = (square: Square) => {
    if (view.phase === "place") return square;
    if (view.phase === "swap") return spare && swapOn(square, spare);
    return pawn && !mayPick(square) ? `${pawn}-${square}` : null;
  };

  const flipper = () => {
    if (shift && staged)
      return moves[flipped(staged)] ? () => change({ staged: flipped(staged) }) : null;
    if (!spare || spare === turned(spare)) return null;
    const swap = staged === null ? undefined : effectOf(moves[staged], "swapped");
    return () =>
      change({
        spare: turned(spare),
        staged: swap ? swapOn(swap.squares[0], turned(spare)) : null,
      });
  };
  const flip = active ? flipper() : null;

  const pressSquare = (square: Square, careful: boolean) => {
    const move = moveTo(square);
    if (shift) {
      if (halves(square).includes(shift.slides[0]?.[1] ?? "")) flip?.();
      else change({});
    } else if (mayPick(square)) change({ pawn: square === pawn && !staged ? null : square });
    else if (move) propose(move, careful);
    else if (view.phase === "swap") refuse("pick_spare");
    else refuse("pick_pawn", own);
  };
  const pressExit = (careful: boolean) => {
    const ready = exitsOf(moves);
    if (!pawn && ready.length > 1) refuse("pick_exit", ready);
    else propose(`${pawn ?? ready[0] ?? own[0] ?? "a1"}-out`, careful);
  };
  // The first press only stages, even with a mouse, since the flip is still to be chosen.
  const pressArrow = (arrow: string, careful: boolean) => {
    if (!staged || ![arrow, flipped(arrow)].includes(staged)) propose(arrow, true);
    else if (!careful) void send(staged);
  };
  const pressSpare = (digits: string) => {
    if (spare === digits || spare === turned(digits)) flip?.();
    else change({ spare: digits });
  };

  const whenActive =
    <A extends unknown[]>(act: (...args: A) => void) =>
    (...args: A) => {
      if (active) act(...args);
    };
  const hovered = active && !staged && pointed.moment === moment ? pointed.move : null;
  return {
    ...draft,
    pawn,
    active,
    refusal: mover.refusal,
    hovered: hovered !== null && moves[hovered] ? hovered : null,
    hover: (move) => point({ moment, move }),
    moveTo,
    mayPick,
    flip,
    pick: whenActive((square) => change({ pawn: square })),
    propose: whenActive(propose),
    pressSquare: whenActive(pressSquare),
    pressExit: whenActive(pressExit),
    pressArrow: whenActive(pressArrow),
    pressSpare: whenActive(pressSpare),
    confirm: whenActive(() => staged && void send(staged)),
    cancel: whenActive(() => change({ spare: null })),
  };
}
