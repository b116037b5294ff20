import type { Words } from "../../../shell/i18n/words";
import { type Effect, effectOf, type Props } from "../types";
import { dashed, exitsOf, mayShift, targetsOf } from "./choices";
import type { Intent } from "./useIntent";

/** The sentence that tells the player what to do now, or null if it is not his move. */
export function instruction(table: Props, intent: Intent, { t }: Words): string | null {
  const { view, moves, seat, log } = table;
  if (seat === null || Object.keys(moves).length === 0) return null;
  const say = (key: string, values = {}) => t(`page.kuixomino.do.${key}`, values);

  const effects = moves[intent.staged ?? intent.hovered ?? ""];
  const warning = effects && consequence(effects, seat);
  if (warning) return say(warning.key, warning.values);
  if (intent.staged && !intent.sent && effects?.[0]) {
    const [first] = effects;
    if (first.kind === "shifted" || first.kind === "swapped") {
      return say(intent.flip ? "confirm.flip" : "confirm.double");
    }
    const square = "target" in first ? first.target : "square" in first ? first.square : "";
    return say(`confirm.${first.kind}`, { square });
  }

  switch (view.phase) {
    case "place":
      return say("place", { count: (view.pawns[seat]?.length ?? 0) + 1 });
    case "retreat": {
      const duel = effectOf(log.at(-1)?.effects, "duel");
      if (!duel) return say("retreat");
      return say(`retreat.${duel.rule}`, { value: duel.value, winner: duel.winner_value });
    }
    case "swap":
      return intent.spare ? say("swap.place", { domino: dashed(intent.spare) }) : say("swap");
    case "move": {
      const exits = exitsOf(moves);
      const rule = view.shifted?.[seat] && !mayShift(moves) ? ".after_shift" : "";
      if (!intent.pawn) return say(exits.length ? "move.exit" : `move${rule}`);
      if (exits.includes(intent.pawn)) return say("step.exit");
      return say(targetsOf(moves, intent.pawn).length ? "step" : `step.stuck${rule}`);
    }
  }
}

/** What a move would bring about that the player might not expect. */
function consequence(effects: Effect[], seat: number) {
  if (effectOf(effects, "ended")?.reason === "stall") return { key: "would.stall", values: {} };
  if (effectOf(effects, "standoff")) return { key: "would.standoff", values: {} };
  const duel = effectOf(effects, "duel");
  if (!duel) return null;
  const values = { value: duel.value, winner: duel.winner_value };
  return { key: duel.seat === seat ? "would.lose" : "would.win", values };
}
