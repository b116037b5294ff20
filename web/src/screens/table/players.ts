/** A table's seats and ending, in the reader's language. */

import type { Player } from "../../board/seating";
import type { Words } from "../../shell/i18n/words";
import type { GameInfo, Table } from "../../transport/types";

/** The host's own bots, and then the ladder, where a step goes by its other name if it has one. */
export function botsOf({ bots, ladder }: GameInfo): string[] {
  return [...bots, ...ladder.map(({ level, name }) => name ?? level)];
}

export function isBot(seat: Table["seats"][number]): boolean {
  return seat.kind !== "human";
}

/** A level's name, or that which the host gave to a bot of his own. */
export function kindName(kind: string, t: Words["t"]): string {
  return t(`core.level.${kind}`, {}, kind);
}

export function botName(kind: string, t: Words["t"]): string {
  const level = `core.level.${kind}`;
  return t(level, {}, "") ? t("page.bot", { level }) : kind;
}

/** A bot is called after its level, and namesakes after their seats, as unnamed people are. */
export function seatNames(table: Pick<Table, "seats">, t: Words["t"]): string[] {
  const given = table.seats.map((seat) =>
    isBot(seat) ? botName(seat.kind, t) : (seat.name ?? t("page.seat.free")),
  );
  // A number can make a new pair, as with Sam, Sam and Sam 2.
  return given.reduce((names) => {
    const looks = names.map(lookOf);
    return names.map((name, seat) => {
      const shared = looks.some((look, other) => other !== seat && look === looks[seat]);
      const { kind, name: seated } = table.seats[seat] ?? {};
      const dot = kind !== "human" && /\d$/.test(given[seat] ?? "") ? "· " : "";
      return shared && seated ? `${given[seat]} ${dot}${seat + 1}` : name;
    });
  }, given);
}

/** The same for names that the eye cannot tell apart. */
function lookOf(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\s\u2800]/gu, "")
    .toLowerCase();
}

/** Whether some person at the table plays on another device. */
export function hasGuests(table: Table, held: number[]): boolean {
  return table.seats.some((seat, index) => !isBot(seat) && !held.includes(index));
}

/** While `offline`, the clocks stand still: the server charges nobody for its own outage. */
export function playersOf(
  table: Table,
  at: number,
  offline: boolean,
  held: number[],
  t: Words["t"],
): Player[] {
  const names = seatNames(table, t);
  const guests = hasGuests(table, held);
  const clockOf = (seat: number): Player["clock"] => {
    if (!table.clock) return null;
    const [seconds, running] = [table.clock.remaining[seat] ?? 0, table.clock.running === seat];
    const shown = running && offline ? seconds - (performance.now() - at) / 1000 : seconds;
    return { seconds: shown, at, running: running && !offline };
  };
  return table.seats.map((seat, index) => {
    const remark = table.forfeits[index] ?? (table.stand_ins[index] ? "stand_in" : null);
    const bot = isBot(seat);
    return {
      name: names[index] ?? "",
      bot,
      remark: remark && `page.remark.${remark}`,
      connected: guests && !bot && seat.name !== null ? (table.connected[index] ?? false) : null,
      clock: bot || (table.forfeits[index] && table.seats.length > 2) ? null : clockOf(index),
    };
  });
}

/** Whether the game needs the moves of a person on another device, with no bot in his place. */
export function playsElsewhere(table: Table, seat: number, held: number[]): boolean {
  const person = table.status === "playing" && table.seats[seat]?.kind === "human";
  return person && !table.stand_ins[seat] && !table.forfeits[seat] && !held.includes(seat);
}

/** In a slow game, nobody is expected to stay. */
export function isAbsent(table: Table, seat: number, held: number[]): boolean {
  return !table.clock?.per_move && playsElsewhere(table, seat, held) && !table.connected[seat];
}
