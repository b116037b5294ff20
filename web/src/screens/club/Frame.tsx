import "./club.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { useTitle } from "../../shell/site";
import { TopBar } from "../../shell/TopBar";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Invitation } from "../table/Invitation";
import { LinkBanner } from "../table/TablePage";
import { Join } from "./Join";
import { memberships } from "./membership";
import { PrivateLink } from "./PrivateLink";
import { MemberLink } from "./parts";
import { type Club, followed } from "./session";

const TABS = ["room", "tournaments", "members", "organise"] as const;

interface Props {
  club: Club;
  tab: (typeof TABS)[number];
  /** For the browser's tab, before the club's name. */
  title?: string;
  children: ComponentChildren;
}

/** What stands round each screen of a club. */
export function Frame({ club, tab, title, children }: Props) {
  const { t } = useWords();
  const { link } = followed.use();
  const [inviting, setInviting] = useState(false);
  const { name, members, here, mine } = club.room;
  const due = mine.filter((game) => game.my_turn).length;
  useTitle([due > 0 && `● ${t("page.title.your_turn")}`, title, name].filter(Boolean).join(" · "));
  return (
    <>
      <TopBar>{club.me && <MemberLink club={club} member={club.me.member} />}</TopBar>
      <main class="page club">
        <header class="club-head">
          <div>
            <h1>
              <bdi>{name}</bdi>
            </h1>
            <p class="soft">
              {t("page.club.members.count", { count: members.length })}
              {here.length > 0 && ` · ${t("page.club.here.count", { count: here.length })}`}
            </p>
          </div>
          <Button icon="share" onClick={() => setInviting(true)}>
            {t("page.club.invite")}
          </Button>
        </header>
        <nav class="club-tabs" aria-label={t("page.club.tabs")}>
          {TABS.filter((each) => each !== "organise" || club.organiser).map((each) => (
            <a
              key={each}
              href={`/c/${club.id}${each === "room" ? "" : `/${each}`}`}
              aria-current={each === tab && "page"}
            >
              {t(`page.club.tab.${each}`)}
            </a>
          ))}
        </nav>
        <LinkBanner link={link} />
        <PrivateLink club={club} />
        {!memberships.lasts() && (
          <p class="note" role="alert">
            {t("page.club.unkept")}
          </p>
        )}
        {!club.held.token && !club.organiser && <Join club={club} />}
        {children}
      </main>
      {inviting && (
        <Dialog title={t("page.club.invite.title")} onClose={() => setInviting(false)}>
          <ClubLink club={club} />
        </Dialog>
      )}
    </>
  );
}

export function ClubLink({ club }: { club: Club }) {
  const { t } = useWords();
  return (
    <>
      <p class="soft">{t(club.room.open ? "page.invite.help" : "clubs.door_closed")}</p>
      <Invitation path={`/c/${club.id}`} label={t("page.club.link")} />
    </>
  );
}
