/** What a tournament is, and where it stands. */
import { isolated } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { useSite } from "../../shell/site";
import { inWords, type Values } from "../rules/options";
import { clockLabel } from "../table/Terms";
import { progress, type Tournament } from "./tournament";

const MOST_WINNERS_NAMED = 3;

export function TermsOf({ tournament }: { tournament: Tournament }) {
  const { t } = useWords();
  const game = useSite().games.find(({ name }) => name === tournament.game);
  const terms = [
    t(`${tournament.game}.title`),
    t(`page.tournament.${tournament.system}`),
    tournament.clock && clockLabel(tournament.clock, t),
    ...(game ? inWords(game, tournament.options as Values, t) : []),
    tournament.same_board && t("page.tournament.same"),
    tournament.real_pieces && t("page.tournament.real"),
  ];
  return <p class="soft">{terms.filter(Boolean).join(" · ")}</p>;
}

export function Status({ tournament }: { tournament: Tournament }) {
  const { t, language } = useWords();
  const { over, missing, paused, round, standings } = tournament;
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => isolated(name));
  const names = new Intl.ListFormat(language).format(winners);
  const won = over && round > 0 && winners.length <= MOST_WINNERS_NAMED;
  const parts = [
    won ? t("page.tournament.won", { names, count: winners.length }) : progress(tournament, t),
    !over && round > 0 && t("page.tournament.missing", { count: missing }),
    paused && missing > 0 && t("page.tournament.paused"),
  ];
  return (
    <p class="tournament-status" role="status" data-won={won}>
      {parts.filter(Boolean).join(" · ")}
    </p>
  );
}
