/** The even matches played in this browser, from which each player's rating follows. */

import { navigate } from "../../shell/router";
import { PACES, settings } from "../../shell/settings";
import type { Game } from "../../shell/site";
import { stored } from "../../shell/storage";
import { atTable, Failure } from "../../transport/request";
import type { Table } from "../../transport/types";
import { HERE, openTable, usualPlan } from "../setup/plan";
import { nearest, ratings } from "./rating";

/** Past this, the oldest is forgotten. */
const MOST_MATCHES = 2000;

export interface Match {
  game: string;
  /** Empty if he gave no name. */
  player: string;
  /** In milliseconds since 1970. */
  begun: number;
  level: string;
  /** Whether he took a hint, or took a move back. Absent until he does, so that a merge keeps it. */
  aided?: true;
  /** His share of the win, or null until the game is over. */
  score: number | null;
}

type Matches = Record<string, Match>;

/** By the id of the table, oldest first. */
export const matches = stored<Matches>("omino.even.1", {}, tidied);

export type Standing = ReturnType<typeof standingOf>;

export function standingOf(game: Game, player: string, all = matches.get()) {
  const own = Object.entries(all).flatMap(([id, match]) => {
    const step = game.ladder.find(({ level }) => level === match.level);
    return match.game === game.name && match.player === player && step
      ? { id, step, ...match }
      : [];
  });
  const counted = own.filter(counts);
  const evidence = counted.map(({ step, score }) => ({ against: step.rating, score: score ?? 0 }));
  const history = ratings(game.ladder, game.seats[0] ?? 0, evidence);
  const rating = history.at(-1) ?? 0;
  return {
    own,
    counted,
    /** Before the first game that counts, and after each. */
    history,
    rating,
    next: nearest(game.ladder, rating),
    unfinished: own.find(({ score }) => score === null),
  };
}

/** Help cannot earn points, but a game lost in spite of it still shows the step to be too high. */
export function counts({ score, aided }: Match): boolean {
  return score !== null && (!aided || score === 0);
}

/** Goes to the player's unfinished match, or else to a new one. The seats take turns to begin. */
export async function playEven(game: Game, player: string, unnamed: string): Promise<void> {
  await catchUp(game);
  const { own, next, unfinished } = standingOf(game, player);
  if (unfinished) return navigate(`/t/${unfinished.id}`);
  const usual = usualPlan(game, "");
  const seats = usual.seats.map((_, at) => ({
    who: at ? (next.name ?? next.level) : HERE,
    name: player || unnamed,
  }));
  const plan = { ...usual, seats, first: own.length % seats.length };
  const id = await openTable(game.name, plan, PACES[settings.get().pace]);
  const match = { game: game.name, player, begun: Date.now(), level: next.level, score: null };
  matches.update((all) => tidied({ ...all, [id]: match }));
  navigate(`/t/${id}`);
}

/** The first result stands, whatever is then taken back. */
export function noteTable({ id, seats, outcome, notices }: Table): void {
  if (notices.some(({ message }) => message.key.endsWith("taken_back"))) noteAid(id);
  if (!outcome) return;
  const won = outcome.ranks[seats.findIndex(({ kind }) => kind === "human")] === 1;
  amend(id, { score: won ? 1 / outcome.ranks.filter((rank) => rank === 1).length : 0 });
}

export function noteAid(id: string): void {
  if (!matches.get()[id]?.aided) amend(id, { aided: true });
}

/** Notes the matches that ended while nobody here was looking, and forgets those that have gone. */
export async function catchUp(game: Game): Promise<void> {
  for (const [id, match] of Object.entries(matches.get())) {
    if (match.game !== game.name || match.score !== null) continue;
    try {
      noteTable(await atTable<Table>("GET", id));
    } catch (error) {
      if (!(error instanceof Failure && error.status === 404)) throw error;
      forget([id]);
    }
  }
}

/** Returns what puts them back. */
export function forget(ids: string[]): () => void {
  const part = (all: Matches, among: boolean) =>
    Object.fromEntries(Object.entries(all).filter(([id]) => ids.includes(id) === among));
  const forgotten = part(matches.get(), true);
  matches.update((all) => part(all, false));
  return () => matches.update((all) => tidied({ ...all, ...forgotten }));
}

function amend(id: string, news: Partial<Match>): void {
  if (matches.get()[id]?.score !== null) return;
  matches.update((all) => {
    const match = all[id];
    return match?.score === null ? { ...all, [id]: { ...match, ...news } } : all;
  });
}

function tidied(all: Matches): Matches {
  const sound = Object.entries(all).filter(([, match]) => isSound(match));
  return Object.fromEntries(sound.sort(([, a], [, b]) => a.begun - b.begun).slice(-MOST_MATCHES));
}

function isSound(match: Match | null): boolean {
  const { player, begun, score } = match ?? ({} as Partial<Match>);
  return (
    typeof player === "string" &&
    typeof begun === "number" &&
    (score === null || (typeof score === "number" && score >= 0 && score <= 1))
  );
}
