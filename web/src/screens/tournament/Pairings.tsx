import type { ComponentChildren } from "preact";
import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { type Tournament, useFigure } from "./tournament";

interface Props {
  tournament: Tournament;
  round: Schemas["Round"];
  /** Whose table to mark. */
  own?: string | undefined;
  /** What can be done at a table. */
  actions?(table: Schemas["Pairing"], number: number): ComponentChildren;
}

/** A round's tables, each with its players from the first to move. */
export function Pairings({ tournament, round, own = "", actions }: Props) {
  const { t } = useWords();
  const figure = useFigure();
  return (
    <ul class="pairings">
      {round.tables.map((table, at) => (
        <li key={table.id} data-mine={table.members.includes(own)} data-over={Boolean(table.ranks)}>
          <span class="table-number">
            <span class="unseen">{t("page.tournament.table")} </span>
            {at + 1}
          </span>
          <ol>
            {table.members.map((member, seat) => {
              const [absent, points] = [table.absent.includes(seat), table.points?.[seat]];
              const away = !table.ranks && !absent && tournament.isAway(member);
              return (
                <li key={member} data-won={table.ranks?.[seat] === 1 && !absent}>
                  <bdi>{tournament.nameOf(member)}</bdi>{" "}
                  {absent && <span class="soft">{t("page.remark.absent")} </span>}
                  {away && <span class="soft away">{t("page.tournament.away")} </span>}
                  <span class="earned">{points !== undefined && figure(points)}</span>
                </li>
              );
            })}
          </ol>
          {actions?.(table, at + 1)}
        </li>
      ))}
      {round.byes.map((member) => (
        <li key={member} class="bye" data-mine={member === own}>
          <bdi>{tournament.nameOf(member)}</bdi> <span>{t("page.tournament.bye")}</span>
        </li>
      ))}
    </ul>
  );
}
