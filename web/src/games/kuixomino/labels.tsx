/** The game in a few words, for the move list and the result screen. */
import { useWords } from "../../i18n/words";
import { isLine } from "./geometry";
import { dashed } from "./play/choices";
import type { Effect, Move, View } from "./types";

export function MoveLabel({ played }: { played: Move }) {
  const { t } = useWords();
  const label = (key: string, values = {}) => t(`page.kuixomino.label.${key}`, values);
  const words = (effect: Effect): string[] => {
    switch (effect.kind) {
      case "shifted": {
        const file = played.move.startsWith("L") ? "a" : "f";
        const shift = label(isLine(effect.lock) ? "line" : "column", { lock: effect.lock, file });
        return effect.flipped ? [shift, label("flipped")] : [shift];
      }
      case "duel":
        return [label(effect.seat === played.seat ? "lost" : "won")];
      case "swapped":
        return [label("swapped", { domino: dashed(effect.new), square: effect.squares[0] })];
      case "exited":
        return [label("exited", { origin: effect.origin })];
      case "ended":
        return [];
      default:
        return [label(effect.kind, effect.message.values)];
    }
  };
  return <>{played.effects.flatMap(words).join(", ")}</>;
}

export function Standing({ view, seat, score }: { view: View; seat: number; score: number }) {
  const { t } = useWords();
  const out = t("page.kuixomino.standing", { count: view.exited[seat] ?? 0 });
  const race = view.options.stall_result === "leader";
  return <>{race ? `${out}, ${t("page.kuixomino.progress", { score })}` : out}</>;
}
