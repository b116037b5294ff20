/** One tournament, kept up to date, and how it reads. */
import { useState } from "preact/hooks";
import { useWords, type Words } from "../../shell/i18n/words";
import { Failure } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { atClub } from "../club/membership";
import type { Club } from "../club/session";

type Info = Schemas["TournamentInfo"];
type Shown = Schemas["Tournament"];
export type Standing = Schemas["Standing"];

export interface Tournament extends Shown {
  club: Club;
  /** What follows the club's address. */
  part: string;
  path: string;
  title: string;
  /** How many tables have no result yet. */
  missing: number;
  /** Whether its players must be at a screen when a round starts. */
  live: boolean;
  /** Whether a player is wanted at a screen, and is not at one. */
  isAway(member: string): boolean;
  standing(member: string): Standing | undefined;
  nameOf(member: string): string;
  /** For a request that answers with the tournament. */
  send(method: string, part: string, body: unknown): Promise<void>;
}

/** Any change of the club or of a result may be a tournament's. */
export const moment = ({ room }: Club) => `${room.version} ${room.results}`;

export const listOf = (club: Club) => atClub<Info[]>("GET", club.id, "/tournaments");

export function useTournament(club: Club, id: string): Tournament | "gone" | null {
  const { t } = useWords();
  const part = `/tournaments/${encodeURIComponent(id)}`;
  const loaded = useLoaded(moment(club), () =>
    atClub<Shown>("GET", club.id, part).catch((error) => {
      if (error instanceof Failure && error.status === 404) return "gone" as const;
      throw error;
    }),
  );
  // An answer is shown at once, until the room tells of the change.
  const [answer, setAnswer] = useState<{ after: Shown; shown: Shown } | null>(null);
  if (loaded === null || loaded === "gone") return loaded;
  const shown = answer?.after === loaded ? answer.shown : loaded;
  const standings = new Map(shown.standings.map((row) => [row.member, row]));
  const live = !shown.real_pieces && !shown.clock?.per_move;
  const here = new Set(club.room.here);
  return {
    ...shown,
    club,
    part,
    path: `/c/${club.id}${part}`,
    title: titleOf(shown, t),
    missing: shown.rounds.at(-1)?.tables.filter(({ ranks }) => !ranks).length ?? 0,
    live,
    isAway: (member) => live && !here.has(member),
    standing: (member) => standings.get(member),
    nameOf: (member) => standings.get(member)?.name ?? club.name(member),
    async send(method, more, body) {
      const ask = club.organiser ? club.organise : club.ask;
      setAnswer({ after: loaded, shown: await ask<Shown>(method, part + more, body) });
    },
  };
}

export function titleOf({ name, game }: Info, t: Words["t"]): string {
  return name ?? t("page.tournament.untitled", { game: t(`${game}.title`) });
}

export function progress({ round, length, over }: Info, t: Words["t"]): string {
  if (over) return t("page.tournament.over");
  return round ? t("page.tournament.round_of", { round, length }) : t("page.tournament.not_begun");
}

export function useFigure(): (points: number) => string {
  const format = new Intl.NumberFormat(useWords().language, { maximumFractionDigits: 2 });
  return (points) => format.format(points);
}
