import { useContext, useEffect } from "preact/hooks";
import { Avatar } from "../../board/Avatar";
import { ShortName } from "../../board/ShortName";
import { Seating } from "../../board/seating";
import { useWords, type Words } from "../../shell/i18n/words";
import { WayBack } from "../../shell/TopBar";
import type { Table } from "../../transport/types";
import { Button } from "../../ui/Button";
import { useFocusOnShow } from "../../ui/focus";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { isFree } from "../../ui/shortcuts";
import { useResultOf } from "../club/atTable";
import { RatingChange } from "../club/parts";
import { matches } from "../even/matches";
import { Verdict } from "../even/Verdict";
import { Cure } from "../setup/Cure";
import { howItEnded } from "../study/ending";
import { type Sitting, saveRecord } from "./sitting";
import type { Requests } from "./useRequests";

export function headline({ table, held }: Sitting, t: Words["t"]): string {
  const [seat = 0, ...others] =
    table.outcome?.ranks.flatMap((rank, at) => (rank === 1 ? at : [])) ?? [];
  if (others.length > 0)
    return t(table.seats.length > 2 ? "page.result.shared" : "page.result.draw");
  return t(held.length === 1 && held[0] === seat ? "page.result.you" : "page.result.won", { seat });
}

interface Props {
  sitting: Sitting;
  requests: Requests;
  screen: boolean;
  onFold(): void;
}

export function Result({ sitting, requests, screen, onFold }: Props) {
  const { t } = useWords();
  const { players } = useContext(Seating);
  const { game, table, held } = sitting;
  const back = useContext(WayBack);
  const counted = useResultOf(table);
  const cover = useFocusOnShow<HTMLElement>();
  const even = matches.use()[table.id];
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && isFree(event) && onFold();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  if (!table.outcome) return null;
  const { ranks } = table.outcome;
  const order = players
    .map((player, seat) => ({ player, seat, rank: ranks[seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  const match = matchScore(table);
  return (
    <section ref={cover} class="result" aria-label={t("page.result")}>
      <div class="card padded">
        <header>
          <h2>{headline(sitting, t)}</h2>
          <IconButton icon="close" label={t("page.result.fold")} onClick={onFold} />
        </header>
        <p class="soft">{howItEnded(game.name, table.outcome, t)}</p>
        <ol class="ranking">
          {order.map(({ player, seat, rank }) => (
            <li key={seat} data-rank={rank}>
              <span class="rank">{rank}</span>
              <Avatar seat={seat} name={player.name} bot={player.bot} numbered={false} />
              <span class="seat-name">
                <ShortName seat={seat} />
                <span class="soft">
                  {table.forfeits[seat] && player.remark ? (
                    t(player.remark)
                  ) : (
                    <game.Standing view={table.view} seat={seat} score={table.scores[seat] ?? 0} />
                  )}
                </span>
              </span>
              {counted && <RatingChange game={counted} seat={seat} />}
            </li>
          ))}
        </ol>
        {match && <p class="match-score">{t("page.result.match", { a: 0, b: 1, score: match })}</p>}
        {!table.club && <Cure game={game} table={table} />}
        <div class="result-actions">
          {even && held.length > 0 ? (
            <Verdict
              {...{ game, id: table.id, match: even }}
              attempt={requests.attempt}
              busy={requests.busy}
            />
          ) : table.next ? (
            <a class="button primary" href={`/t/${table.next.id}${screen ? "/screen" : ""}`}>
              {t("page.rematch.go")}
            </a>
          ) : (
            held.length > 0 &&
            !table.club?.tournament && (
              <Button
                icon="rotate"
                look="primary"
                disabled={!requests.rematch || table.offer?.kind === "rematch"}
                onClick={() => requests.rematch?.()}
              >
                {t(table.match?.game === 1 ? "page.rematch.return" : "page.rematch")}
              </Button>
            )
          )}
          {table.ply > 0 && (
            <a class="button review" href={`/t/${table.id}/review`}>
              <Icon name="graph" />
              {t("page.review.go")}
            </a>
          )}
          <a
            class={`button ${table.club?.tournament ? "primary" : ""}`}
            href={back?.path ?? `/new/${game.name}`}
          >
            {back?.label ?? t("page.new_game")}
          </a>
          <Button icon="save" onClick={() => requests.attempt(() => saveRecord(sitting))}>
            {t("page.save")}
          </Button>
        </div>
      </div>
    </section>
  );
}

/** The points of seats 0 and 1 over the match so far, with a draw as half. */
function matchScore({ match, outcome }: Table): string | null {
  if (!match || !outcome) return null;
  const games = match.earlier_ranks ? [match.earlier_ranks, outcome.ranks] : [outcome.ranks];
  const halves = games.reduce((sum, [own = 1, other = 1]) => sum + 1 + other - own, 0);
  const points = (count: number) => (count === 1 ? "½" : `${count >> 1}${count % 2 ? "½" : ""}`);
  return `${points(halves)} – ${points(2 * games.length - halves)}`;
}
