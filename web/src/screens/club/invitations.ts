/** Open tables, challenges and searches. Each request may be sent twice. */
import { currentPath } from "../../shell/addresses";
import { navigate } from "../../shell/router";
import { persist } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { type Club, followed, note } from "./session";

type Wanted = Partial<Schemas["NewInvitation"]>;

type Invitation = Schemas["Invitation"];

/** The member who is challenged, until he has taken his seat. */
export const keptFor = ({ to, members }: Invitation) => (to && !members.includes(to) ? to : null);

export const freeSeats = (it: Invitation) => it.seats - it.members.length - (keptFor(it) ? 1 : 0);

async function post(club: Club, part: string, body?: Wanted): Promise<void> {
  const { id, begun } = await persist(() => club.ask<Schemas["Invited"]>("POST", part, body));
  note({ awaited: begun || body?.kind === "find" ? null : id, lapsed: null });
  if (begun && currentPath() !== `/t/${id}`) navigate(`/t/${id}`);
}

export function invite(club: Club, wanted: Wanted): Promise<void> {
  return post(club, "/invitations", wanted);
}

export function accept(club: Club, id: string): Promise<void> {
  return post(club, `/invitations/${id}/accept`);
}

export function leave(club: Club, id: string): Promise<void> {
  if (followed.get().awaited === id) note({ awaited: null });
  return persist(() => club.ask("DELETE", `/invitations/${id}`));
}
