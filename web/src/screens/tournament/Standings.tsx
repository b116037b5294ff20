import { useWords } from "../../shell/i18n/words";
import { type Tournament, useFigure } from "./tournament";

interface Props {
  tournament: Tournament;
  /** Whose row to mark. */
  own?: string | undefined;
}

const tieBreaks = ({ system }: Tournament) =>
  (["opponents", "beaten", "wins"] as const).slice(system === "swiss" ? 0 : 1);

export function Standings({ tournament, own }: Props) {
  const { t } = useWords();
  const figure = useFigure();
  const begun = tournament.round > 0;
  const columns = begun ? (["points", ...tieBreaks(tournament)] as const) : [];
  return (
    <table class="ladder standings">
      <thead>
        <tr>
          <th scope="col">{begun ? t("page.club.rank") : "№"}</th>
          <th scope="col">{t("page.club.name")}</th>
          {columns.map((column) => (
            <th key={column} scope="col" class={column}>
              <abbr title={t(`tournaments.csv.${column}`)}>{t(`page.tournament.${column}`)}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tournament.standings.map((row, at) => (
          <tr key={row.member} data-mine={row.member === own}>
            <td>
              <span class="place" data-medal={tournament.over && begun && row.rank}>
                {begun ? row.rank : at + 1}
              </span>
            </td>
            <th scope="row">
              <bdi>{row.name}</bdi>
              {row.attendance !== "playing" && (
                <small> {t(`page.tournament.standing.${row.attendance}`)}</small>
              )}
            </th>
            {columns.map((column) => (
              <td key={column} class={column}>
                {figure(row[column])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Scoring({ tournament }: Props) {
  const { t } = useWords();
  return (
    <div class="scoring soft">
      <p>{t("page.tournament.scoring")}</p>
      <ol>
        {tieBreaks(tournament).map((it) => (
          <li key={it}>
            <b>{t(`page.tournament.${it}`)}</b> – {t(`page.tournament.${it}.help`)}
          </li>
        ))}
      </ol>
    </div>
  );
}
