/** What a table's screens need of its club. */
import { useEffect } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Schemas, Table } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { atClub, holdSeat, membershipOf, memberships } from "./membership";
import { followClub, note } from "./session";

export function ownSeat({ club }: Table): number | null {
  const seat = club?.members.indexOf(membershipOf(club.id).member ?? "") ?? -1;
  return seat < 0 ? null : seat;
}

/** Gives a member his seat, and keeps him in the room. Returns the way back to it. */
export function useClubOf(table: Table | null, screen = false) {
  const { t } = useWords();
  const club = POCKET || screen ? null : table?.club;
  const { token } = membershipOf(club?.id ?? "", memberships.use());
  useEffect(() => {
    if (POCKET || !table || !club || !token) return;
    const seat = ownSeat(table);
    if (seat !== null && table.status !== "over") holdSeat(table.id, seat, token);
    followClub(club.id);
    note({ table: table.id });
  }, [table?.id, token]);
  if (!club) return null;
  return club.tournament
    ? {
        path: `/c/${club.id}/tournaments/${club.tournament}`,
        label: t("page.club.back.tournament"),
      }
    : { path: `/c/${club.id}`, label: t("page.club.back") };
}

/** A finished table's result in its club, with the ratings before and after. */
export function useResultOf({ id, club, version }: Table): Schemas["PastGame"] | null {
  return useLoaded(club?.rated ? `${id} ${version}` : null, () =>
    atClub<Schemas["PastGame"]>("GET", club?.id ?? "", `/games/${id}`),
  );
}
