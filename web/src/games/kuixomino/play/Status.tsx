/** What stands around the board: each side's count, the last duel, and the stall countdown. */
import { useContext } from "preact/hooks";
import { PlayerChip } from "../../../board/PlayerChip";
import { Guided } from "../../../board/Prompt";
import { useWords } from "../../../shell/i18n/words";
import { Icon } from "../../../ui/Icon";
import { PawnIcon } from "../art/Pawn";
import type { Props } from "../types";
import type { Clash } from "./news";

/** How many turns before a stall the countdown appears. */
const WARNING_TURNS = 12;

export function Side({ table, seat }: { table: Props; seat: number }) {
  const { t } = useWords();
  const { exited, options, shifted } = table.view;
  const count = exited[seat] ?? 0;
  const race = options.stall_result === "leader" && options.stall_turns > 0;
  return (
    <PlayerChip seat={seat}>
      <PawnIcon seat={seat} />
      <span>{t("page.kuixomino.out", { count, needed: options.pawns_to_win })}</span>
      {race && (
        <span class="kx-progress" title={t("page.kuixomino.progress.help")}>
          {t("page.kuixomino.progress", { score: table.scores[seat] ?? 0 })}
        </span>
      )}
      {shifted?.[seat] && table.toMove !== null && (
        <span class="kx-shifted" title={t("page.kuixomino.shifted", { seat })}>
          <Icon name="flip" />
          <span class="unseen">{t("page.kuixomino.shifted", { seat })}</span>
        </span>
      )}
    </PlayerChip>
  );
}

export function DuelNotice({ clash: { effect, movesSince } }: { clash: Clash }) {
  const { t, say } = useWords();
  if (useContext(Guided)) return null;
  const over = effect.kind === "duel" && movesSince > 0;
  return (
    <p class="kx-notice kx-duel">
      {effect.kind === "duel" && <PawnIcon seat={effect.seat} />}
      <span>
        {over
          ? t(`page.kuixomino.duel.${effect.rule}`, {
              ...effect.message.values,
              targets: effect.retreats.join(", "),
            })
          : say(effect.message)}
      </span>
    </p>
  );
}

export function Countdown({ table: { view, scores, toMove } }: { table: Props }) {
  const { t } = useWords();
  const { stall_turns, stall_result } = view.options;
  const count = stall_turns - view.quiet;
  if (!stall_turns || !view.quiet || count > WARNING_TURNS || toMove === null) return null;
  const [first = 0, second = 0] = scores;
  const result = stall_result === "leader" && first !== second ? "leader" : "draw";
  return (
    <p class="kx-notice kx-countdown" role="timer">
      <strong aria-hidden="true">{count}</strong>
      <span>{t(`page.kuixomino.stall.${result}`, { count, seat: first > second ? 0 : 1 })}</span>
    </p>
  );
}
