import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { Avatar } from "./Avatar";
import { ClockFace } from "./ClockFace";
import { ShortName } from "./ShortName";
import { Seating } from "./seating";

interface Props {
  seat: number;
  /** Makes the chip a button, in whose name `pickLabel` stands for the player's. */
  onPick?: ((event: MouseEvent) => void) | undefined;
  pickLabel?: string | undefined;
  /** What the game counts for this seat. */
  children?: ComponentChildren;
}

export function PlayerChip({ seat, onPick, pickLabel, children }: Props) {
  const { t } = useWords();
  const seating = useContext(Seating);
  const player = seating.players[seat];
  if (!player) return null;
  const marks = {
    class: "chip",
    "data-seat": seat,
    "data-to-move": seating.toMove === seat,
    "data-own": seating.seat === seat,
    title: player.remark ? `${player.name} · ${t(player.remark)}` : player.name,
  };
  const content = (
    <>
      <Avatar seat={seat} name={player.name} bot={player.bot} connected={player.connected} />
      <span class="chip-text">
        {onPick && <span class="unseen">{pickLabel}</span>}
        <span class="chip-name" aria-hidden={!!onPick}>
          <ShortName seat={seat} />
        </span>
        <span class="chip-counts">{children}</span>
      </span>
      {seating.toMove === seat && <span class="unseen">{t("page.words.to_move")}</span>}
      {player.connected === false && <span class="unseen">{t("page.presence.away")}</span>}
      {player.clock && <ClockFace {...player.clock} />}
      {player.remark && <span class="chip-remark">{t(player.remark)}</span>}
    </>
  );
  return onPick ? (
    <button type="button" {...marks} onClick={onPick}>
      {content}
    </button>
  ) : (
    <div {...marks}>{content}</div>
  );
}
