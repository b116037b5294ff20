/** Clubs on the home page. */
import "./club.css";
import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { NotFound } from "../../shell/NotFound";
import { navigate } from "../../shell/router";
import { Failure } from "../../transport/request";
import type { Room } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import { keptFor } from "./invitations";
import { CodeButton } from "./Join";
import {
  atClub,
  forgetClub,
  type Membership,
  makeClub,
  memberships,
  restoreClub,
} from "./membership";
import { Lines } from "./parts";

export function ClubsBox() {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const make = async () => navigate(`/c/${await makeClub(t("page.club.first_name"))}`);
  const restore = async (backup: File) => navigate(`/c/${await restoreClub(backup)}`);
  return (
    <section class="card padded clubs-box">
      <div>
        <h2>{t("page.club.box")}</h2>
        <p class="soft">{t(POCKET ? "page.club.needs_server" : "page.club.box.help")}</p>
      </div>
      {!POCKET && (
        <div class="club-actions">
          <Button icon="people" disabled={busy} onClick={() => attempt(make)}>
            {t("page.club.make")}
          </Button>
          <CodeButton look="quiet" />
          <FileButton
            look="quiet"
            disabled={busy}
            onChoose={(file) => attempt(() => restore(file))}
          >
            {t("page.club.restore")}
          </FileButton>
        </div>
      )}
      {alert}
    </section>
  );
}

export function NeedsServer() {
  const { t } = useWords();
  return <NotFound title={t("page.club.box")} help={t("page.club.needs_server")} />;
}

export function MyClubs() {
  const { t } = useWords();
  const mine = Object.entries(memberships.use()).filter(([, held]) => held.token || held.organiser);
  if (mine.length === 0) return null;
  return (
    <section class="unfinished">
      <h2>{t("page.club.yours")}</h2>
      <ul>
        {mine.reverse().map(([id, held]) => (
          <MyClub key={id} id={id} held={held} />
        ))}
      </ul>
    </section>
  );
}

function MyClub({ id, held }: { id: string; held: Membership }) {
  const { t } = useWords();
  const [doubted, setDoubted] = useState(false);
  const room = useLoaded(id, () =>
    atClub<Room>("GET", id, "/room", { token: held.token }).catch((error) => {
      if (!(error instanceof Failure && [401, 404].includes(error.status))) throw error;
      return error.status === 404 ? "page.club.gone" : "page.club.refused";
    }),
  );
  const news = ({ mine, invitations, members, here }: Room) => {
    const count = mine.filter((game) => game.my_turn).length;
    if (count > 0) return <b class="your-turn">{t("page.club.due", { count })}</b>;
    if (held.member && invitations.some((it) => keptFor(it) === held.member)) {
      return <b class="your-turn">{t("page.club.challenge.waits")}</b>;
    }
    const all = t("page.club.members.count", { count: members.length });
    return here.length > 0 ? `${all} · ${t("page.club.here.count", { count: here.length })}` : all;
  };
  const name = (typeof room === "object" && room?.name) || held.name;
  return (
    <li class="card resume my-club">
      <a href={`/c/${id}`}>
        <span class="felt">
          <Icon name="people" />
        </span>
        <Lines main={<bdi>{name}</bdi>}>
          {typeof room === "string" ? t(room) : room ? news(room) : "…"}
        </Lines>
      </a>
      <IconButton
        icon="close"
        label={`${t("page.club.sign_out")}, ${name}`}
        onClick={() => setDoubted(true)}
      />
      {doubted && (
        <Confirm
          action={t("page.club.sign_out")}
          perform={async () => forgetClub(id)}
          onClose={() => setDoubted(false)}
        >
          {t(held.organiser ? "page.club.forget.organiser" : "page.club.sign_out.ask")}
        </Confirm>
      )}
    </li>
  );
}
