/** The one club whose room this tab follows. It does so on every screen, until another is opened. */
import { keysOf, NO_KEYS } from "../../shell/keyring";
import { observable } from "../../shell/observable";
import type { Extras, Link } from "../../transport/contract";
import { reasonOf } from "../../transport/request";
import { RoomSocket } from "../../transport/server/room";
import type { Room, Schemas } from "../../transport/types";
import {
  atClub,
  dropIfDead,
  holdSeat,
  keep,
  type Membership,
  membershipOf,
  memberships,
} from "./membership";

export type Member = Schemas["ClubMember"];

export interface Club {
  id: string;
  room: Room;
  held: Membership;
  me: Member | null;
  organiser: boolean;
  member(id: string): Member | undefined;
  name(member: string): string;
  /** As the member. `part` follows the club's own address. */
  ask<T>(method: string, part: string, body?: unknown): Promise<T>;
  /** As an organiser. */
  organise<T>(method: string, part: string, body?: unknown, extras?: Extras): Promise<T>;
}

interface Followed {
  id: string;
  room: Room | null;
  link: Link;
  /** The token of this device has stopped working. */
  refused: boolean;
  /** The member's games that he has yet to be taken to, or told of. */
  begun: string[];
  /** The invitation that he last made or joined from this tab, until it is settled. */
  awaited: string | null;
  /** That one, if it came to nothing. */
  lapsed: Schemas["Invitation"] | null;
  /** The last of its tables that was on screen. */
  table: string | null;
}

const NOWHERE: Followed = {
  id: "",
  room: null,
  link: "connecting",
  refused: false,
  begun: [],
  awaited: null,
  lapsed: null,
  table: null,
};

export const followed = observable(NOWHERE);
let stopFollowing = () => {};

export function note(change: Partial<Followed>): void {
  followed.set({ ...followed.get(), ...change });
}

export function followClub(id: string): void {
  if (followed.get().id === id && followed.get().link !== "gone") return;
  stopFollowing();
  followed.set({ ...NOWHERE, id });
  const hello = () => {
    const { token, organiser } = membershipOf(id);
    return { token: token ?? organiser, away: document.hidden };
  };
  let said = hello();
  const greet = () => {
    const now = hello();
    if (now.token === said.token && now.away === said.away) return;
    said = now;
    socket.greet(now);
  };
  const tokenRefused = () =>
    dropIfDead(id).then((refused) => refused && note({ refused }), reasonOf);
  const socket = new RoomSocket(id, said, {
    room: hear,
    link: (link) => note({ link }),
    tokenRefused,
  });
  const unwatch = memberships.watch(greet);
  document.addEventListener("visibilitychange", greet);
  stopFollowing = () => {
    socket.close();
    unwatch();
    document.removeEventListener("visibilitychange", greet);
  };
}

function hear(room: Room): void {
  const { room: before, begun, refused, awaited } = followed.get();
  const { name, member, token, organiser } = membershipOf(room.id);
  if ((token || organiser) && name !== room.name) keep(room.id, { name: room.name });
  const mine = token && room.me.member === member ? room.mine : [];
  // On arriving, he is taken only to a game that cannot wait and that this device has not seen.
  const isNew = ({ id, clock }: Schemas["MyGame"]) =>
    before?.me.member === member
      ? !before.mine.some((game) => game.id === id)
      : !clock?.per_move && keysOf(id) === NO_KEYS;
  const news = mine.filter((game) => begun.includes(game.id) || isNew(game));
  for (const game of mine) holdSeat(game.id, game.seat, token ?? "");
  note({ room, begun: news.map(({ id }) => id), refused: refused && !token });
  const [was, is] = [before, room].map((it) => it?.invitations.find(({ id }) => id === awaited));
  if (was && !is) note({ awaited: null, lapsed: news.length > 0 ? null : was });
}

/** The club being followed, once its room has come. */
export function useClub(): Club | null {
  const { id, room } = followed.use();
  const held = membershipOf(id, memberships.use());
  if (!room) return null;
  const members = new Map(room.members.map((each) => [each.member, each]));
  const me = members.get(held.member ?? "") ?? null;
  return {
    id,
    room,
    held,
    me,
    organiser: held.organiser !== null || (me?.organiser ?? false),
    member: (member) => members.get(member),
    name: (member) => members.get(member)?.name ?? "…",
    ask: (method, part, body) => atClub(method, id, part, { token: held.token, body }),
    organise: (method, part, body, extras) =>
      atClub(method, id, part, {
        ...extras,
        token: me?.organiser ? held.token : (held.organiser ?? held.token),
        body,
      }),
  };
}
