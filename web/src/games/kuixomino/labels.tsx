/** The game in a few words, for the move list and the result screen. */
import { useWords } from "../../shell/i18n/words";
import { dashed } from "./play/choices";
import { gestureOf, shiftTerms } from "./play/gesture";
import type { Effect, Move, View } from "./types";

export function MoveLabel({ played }: { played: Move }) {
  const { t } = useWords();
  const label = (key: string, values = {}) => t(`page.kuixomino.label.${key}`, values);
  const words = (effect: Effect): string[] => {
    switch (effect.kind) {
      case "shifted": {
        const terms = shiftTerms(played.move);
        const shift = label(terms.strip, terms);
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

export function ShortMove({ move }: { move: string }) {
  const { t } = useWords();
  const short = (key: string, values = {}) => t(`page.kuixomino.short.${key}`, values);
  const { squares, lands, flips, digits } = gestureOf(move, 0); // No word depends on the seat.
  const [origin = ""] = squares;
  if (move === "pass") return <>{t("page.kuixomino.label.declined")}</>;
  if (move.endsWith("-out")) return <>{short("exit", { origin })}</>;
  if (digits) return <>{short("swap", { domino: dashed(digits), place: move.slice(0, 3) })}</>;
  if (!lands) return <>{squares.join("→")}</>;

  const terms = shiftTerms(move);
  return (
    <>
      {short(terms.strip, terms)}
      {flips && (
        <span role="img" aria-label={t("page.kuixomino.label.flipped")}>
          ↻
        </span>
      )}
    </>
  );
}

export function Standing({ view, seat, score }: { view: View; seat: number; score: number }) {
  const { t } = useWords();
  const out = t("page.kuixomino.standing", { count: view.exited[seat] ?? 0 });
  const race = view.options.stall_result === "leader";
  return <>{race ? `${out}, ${t("page.kuixomino.progress", { score })}` : out}</>;
}
