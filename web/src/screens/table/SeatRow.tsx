import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Avatar } from "../../board/Avatar";
import { ShortName } from "../../board/ShortName";
import { Seating } from "../../board/seating";
import { useWords } from "../../shell/i18n/words";
import type { Sitting } from "./sitting";

interface Props {
  sitting: Sitting;
  seat: number;
  children?: ComponentChildren;
}

/** One seat in a list: who has it, whether he is here, and what can be done about it. */
export function SeatRow({ sitting, seat, children }: Props) {
  const { t } = useWords();
  const player = useContext(Seating).players[seat];
  if (!player) return null;
  const free = sitting.table.seats[seat]?.name === null;
  const presence = player.connected === null ? null : player.connected ? "online" : "away";
  const state = sitting.held.includes(seat) ? "here" : presence;
  const notes = [
    state && `page.presence.${state}`,
    player.remark,
    seat ? null : "page.seat.begins",
  ];
  return (
    <li data-free={free}>
      <Avatar {...player} seat={seat} name={free ? "" : player.name} />
      <span class="seat-name">
        {free ? player.name : <ShortName seat={seat} />}
        <span class="soft">{notes.flatMap((note) => (note ? t(note) : [])).join(" · ")}</span>
      </span>
      {children}
    </li>
  );
}
