/** A club's games in lists: those in play, and those that are over. */
import { useState } from "preact/hooks";
import { isolated } from "../../shell/i18n/format";
import { useWords, type Words } from "../../shell/i18n/words";
import { useSite } from "../../shell/site";
import { atTable } from "../../transport/request";
import type { Schemas, Table } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import { Mark, verdict } from "../archive/PastRow";
import { timeLeft } from "../table/Terms";
import { dayOf, Lines, RatingChange } from "./parts";
import type { Club } from "./session";
import { useTerms } from "./terms";

type InPlay = Schemas["GameInPlay"] & Partial<Schemas["MyGame"]>;
type Past = Schemas["PastGame"];

const GAMES_A_PAGE = 20;

/** All who play, or else the opponents of one seat. */
function company({ players }: InPlay, t: Words["t"], seat = -1): string {
  const names = players.filter((_, at) => at !== seat).map(({ name }) => isolated(name));
  return seat < 0 ? names.join(" – ") : t("page.games.against", { names: names.join(", ") });
}

export function GamesInPlay({ club, games }: { club: Club; games: InPlay[] }) {
  const { t } = useWords();
  const site = useSite();
  const terms = useTerms();
  const [doubted, setDoubted] = useState<InPlay | null>(null);
  const ordered = [...games].sort((a, b) => Number(b.my_turn ?? 0) - Number(a.my_turn ?? 0));
  return (
    <>
      <ul class="rows">
        {ordered.map((game) => {
          const Cover = site.games.find(({ name }) => name === game.game)?.Cover;
          const watched = game.seat === undefined;
          return (
            <li key={game.id}>
              <a class="game-row" href={`/t/${game.id}`}>
                <span class="cover felt" aria-hidden="true">
                  {Cover && <Cover />}
                </span>
                <Lines main={company(game, t, game.seat)}>
                  {terms(game)}
                  {game.my_turn && game.clock?.per_move && <TimeLeft id={game.id} />}
                </Lines>
                {game.my_turn && <span class="tag turn">{t("page.title.your_turn")}</span>}
                {watched && <Icon name="eye" />}
              </a>
              {club.organiser && watched && !game.tournament && (
                <IconButton
                  icon="trash"
                  label={`${t("page.club.cancel_game")}, ${company(game, t)}`}
                  onClick={() => setDoubted(game)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {doubted && (
        <Confirm
          action={t("page.club.cancel_game")}
          perform={() => club.organise("DELETE", `/games/${doubted.id}`)}
          onClose={() => setDoubted(null)}
        >
          {t("page.club.cancel_game.ask", { names: company(doubted, t) })}
        </Confirm>
      )}
    </>
  );
}

function TimeLeft({ id }: { id: string }) {
  const left = timeLeft(
    useLoaded(id, () => atTable<Table>("GET", id)),
    useWords().t,
  );
  return left && <b class="your-turn"> · {left}</b>;
}

/** Those of one member, as many as are asked for, or else the club's latest. */
export function PastGames({ club, member, most }: { club: Club; member?: string; most?: number }) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const [pages, setPages] = useState(1);
  const page = (last?: Past) => {
    const query = { ...(member && { member }), ...(last && { before: `${last.number}` }) };
    return club.ask<Past[]>("GET", `/games?${new URLSearchParams(query)}`);
  };
  const first = useLoaded(`${club.room.results}`, page);
  // Older pages follow on from the first as it was when they were asked for.
  const [longer, setLonger] = useState<Past[]>([]);
  if (!first) return null;
  const games = [...first, ...longer.filter(({ id }) => !first.some((game) => game.id === id))];
  const more = async () => {
    setLonger([...games, ...(await page(games.at(-1)))]);
    setPages(pages + 1);
  };
  return (
    <>
      {games.length === 0 && <p class="soft">{t("page.club.past.none")}</p>}
      <ul class="rows">
        {games.slice(0, most).map((game) => (
          <PastRow
            key={game.id}
            game={game}
            seat={game.players.findIndex((it) => it.member === member)}
          />
        ))}
      </ul>
      {alert}
      {!most && games.length >= pages * GAMES_A_PAGE && (
        <Button disabled={busy} onClick={() => attempt(more)}>
          {t("page.club.past.more")}
        </Button>
      )}
    </>
  );
}

function PastRow({ game, seat }: { game: Past; seat: number }) {
  const { t, language } = useWords();
  const { ranks, players, reason } = game;
  const ending = { held: seat < 0 ? [] : [seat], outcome: { ranks, reason } };
  const names = players.map(({ name }) => name);
  const day = dayOf(game.ended, language);
  const played = reason !== "entered" && reason !== "absent";
  return (
    <li>
      <a class="game-row" href={`/t/${game.id}${played ? "/review" : ""}`}>
        {seat >= 0 && <Mark {...ending} />}
        <Lines main={company(game, t, seat)}>
          {[verdict(ending, names, t), t(`${game.game}.title`), day].join(" · ")}
        </Lines>
        <RatingChange game={game} seat={seat} />
      </a>
    </li>
  );
}
