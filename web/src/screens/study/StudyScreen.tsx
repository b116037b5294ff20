import "./study.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Advice } from "../../board/contract";
import { type Player, Seating } from "../../board/seating";
import type { Message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { type Game, useTitle } from "../../shell/site";
import { TopBar } from "../../shell/TopBar";
import { IconButton } from "../../ui/IconButton";
import { useScrollStop } from "../../ui/useScrollStop";
import { recentMoves } from "../table/history";
import { whoWon } from "./ending";
import { tryMove } from "./line";
import { usePlayers } from "./Named";
import type { Seen } from "./useSight";

interface Props {
  game: Game;
  title: string;
  subtitle?: string | undefined;
  seen: Seen | null;
  /** By seat. Seats without one are numbered. */
  names?: string[] | undefined;
  /** Given a legal move as the rules write it, and may still refuse it. Without it, none is offered. */
  onMove?: ((move: string) => Message | null | Promise<Message | null>) | undefined;
  advice?: Advice | null | undefined;
  /** The board's sentence while no move is offered. By default, whose turn it is or who won. */
  idle?: string | undefined;
  /** Every seat is played here, so the board does not turn round at each move. */
  shared?: boolean | undefined;
  /** Whose edge of a shared board is nearest. */
  side?: number | undefined;
  /** The last moves are not marked, so that the advice stands alone. */
  bare?: boolean | undefined;
  /** The last move is marked even if it is the viewer's own. */
  marksOwn?: boolean | undefined;
  /** Buttons for the bar. */
  tools?: ComponentChildren;
  /** The coach's card: beside the board on a wide screen, and under it on a phone. */
  children: ComponentChildren;
  /** What follows the card. On a phone, the page scrolls down to it. */
  more?: ComponentChildren;
}

/** A board with no table behind it, for lessons, puzzles, reviews and analysis. */
export function StudyScreen(props: Props) {
  const { title, seen, names, tools, children, more } = props;
  const { t } = useWords();
  const sight = seen?.sight;
  const players = usePlayers(sight?.players ?? 0, names);
  const card = useScrollStop<HTMLDivElement>();
  useTitle(title);
  const heading = (
    <>
      <h1>{title}</h1>
      {props.subtitle && <p class="soft">{props.subtitle}</p>}
    </>
  );
  const seating = { players, seat: sight?.seat ?? null, toMove: sight?.to_move ?? null };
  return (
    <Seating.Provider value={{ ...seating, shared: false, idle: "" }}>
      <div class="table-page study-page" data-ply={seen?.line.moves.length}>
        <TopBar heading={heading}>
          {tools}
          {more && (
            <span class="without-panel">
              <IconButton icon="list" label={t("page.study.more")} onClick={showMore} />
            </span>
          )}
        </TopBar>
        <main class="stage felt">{seen && <Stage {...props} seen={seen} players={players} />}</main>
        <aside class="study-side" aria-label={title}>
          <div ref={card} class="coach-card">
            {children}
          </div>
          {more && <div class="study-more">{more}</div>}
        </aside>
      </div>
    </Seating.Provider>
  );
}

/** On a phone, the page may have been scrolled away from it. */
export function showBoard(): void {
  document.querySelector(".study-page")?.scrollTo(0, 0);
}

function showMore(): void {
  document.querySelector(".study-more")?.scrollIntoView();
}

function Stage(props: Props & { seen: Seen; players: Player[] }) {
  const { game, seen, players, onMove, advice, idle, side, bare, marksOwn, shared = false } = props;
  const { line, sight } = seen;
  const { t } = useWords();
  const { seat, to_move: toMove, log } = sight;
  const offered = onMove !== undefined;
  const moves = useMemo(
    () =>
      Object.fromEntries(
        (offered ? sight.legal_moves : []).map((move) => [move, sight.effects[move] ?? []]),
      ),
    [sight, offered],
  );
  const recent = useMemo(
    () => (bare ? [] : recentMoves(log, marksOwn ? null : seat, toMove)),
    [sight, bare, marksOwn],
  );
  const check = async (move: string) => (move in moves ? move : tryMove(line, move));
  const play = async (move: string) => {
    const checked = await check(move);
    return typeof checked === "string" ? (onMove?.(checked) ?? null) : checked;
  };
  const explain = async (move: string) => {
    const checked = await check(move);
    return typeof checked === "string" ? null : checked;
  };
  const standing = sight.outcome
    ? whoWon(sight.outcome, t)
    : t("page.turn.waiting", { seat: toMove ?? 0 });
  return (
    <Seating.Provider value={{ players, seat, toMove, shared, idle: idle ?? standing }}>
      <game.Board
        view={sight.view}
        shared={shared}
        scores={sight.scores}
        {...{ seat, side, toMove, moves, log, recent, advice, play, explain }}
      />
    </Seating.Provider>
  );
}
