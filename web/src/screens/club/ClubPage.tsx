import { useLayoutEffect } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { NotFound } from "../../shell/NotFound";
import { Page } from "../../shell/TopBar";
import { useLoaded } from "../../transport/useLoaded";
import { LinkBanner } from "../table/TablePage";
import { TournamentPage } from "../tournament/TournamentPage";
import { Tournaments } from "../tournament/Tournaments";
import { Members } from "./Members";
import { checkMembership } from "./membership";
import { Organise } from "./Organise";
import { Profile } from "./Profile";
import { Room } from "./Room";
import { followClub, followed, useClub } from "./session";

/** `route` is what follows the club's id in the path. */
export function ClubPage({ id, route: [tab, name, view] }: { id: string; route: string[] }) {
  const { t } = useWords();
  useLayoutEffect(() => followClub(id), []);
  useLoaded(id, () => checkMembership(id));
  const now = followed.use();
  const club = useClub();
  const link = now.id === id ? now.link : "connecting";
  if (link === "gone")
    return <NotFound title={t("clubs.unknown_club")} help={t("page.club.gone")} />;
  if (club?.id !== id) {
    return (
      <Page kind="narrow">
        <LinkBanner link={link} />
      </Page>
    );
  }
  if (tab === "tournaments" && name)
    return <TournamentPage key={name} club={club} id={name} view={view} />;
  if (tab === "tournaments") return <Tournaments club={club} />;
  if (tab === "members" && name) return <Profile key={name} club={club} member={name} />;
  if (tab === "members") return <Members club={club} />;
  if (tab === "organise" && club.organiser) return <Organise club={club} />;
  return <Room club={club} />;
}
