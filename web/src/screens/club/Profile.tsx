import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { useSite } from "../../shell/site";
import { Failure } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { ConfirmedButton } from "../../ui/Confirm";
import { Frame } from "./Frame";
import { GamesInPlay, PastGames } from "./games";
import { History } from "./History";
import { OwnKeys, OwnKeysButton } from "./Keys";
import { MemberTools } from "./MemberTools";
import { claim, dropMember, forgetClub } from "./membership";
import { Card, Face, Rating } from "./parts";
import type { Club } from "./session";
import { InviteDialog } from "./terms";

export function Profile({ club, member }: { club: Club; member: string }) {
  const { t } = useWords();
  const { games } = useSite();
  const [open, setOpen] = useState<"challenge" | "tools" | "keys" | null>(null);
  const profile = useLoaded(`${club.room.results}`, () =>
    club.ask<Schemas["Profile"]>("GET", `/members/${encodeURIComponent(member)}`).catch((error) => {
      if (error instanceof Failure && error.status === 404) return "unknown" as const;
      throw error;
    }),
  );
  if (!profile || profile === "unknown") {
    return (
      <Frame club={club} tab="members">
        {profile && <p class="note">{t("clubs.unknown_member")}</p>}
      </Frame>
    );
  }
  const current = club.member(member);
  const { name, organiser } = current ?? profile;
  const own = current === club.me;
  const inPlay = own
    ? club.room.mine
    : club.room.games.filter(({ players }) => players.some((it) => it.member === member));
  const close = () => setOpen(null);
  return (
    <Frame club={club} tab="members" title={name}>
      <header class="profile-head">
        <Face {...{ club, member, name }} />
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {organiser && <span class="tag">{t("page.club.organiser")}</span>}
        {!current && <span class="tag">{t("page.club.former")}</span>}
        <div class="club-actions">
          {current && club.me && !own && (
            <Button icon="swords" look="primary" onClick={() => setOpen("challenge")}>
              {t("page.club.challenge")}
            </Button>
          )}
          {own && <OwnKeysButton club={club} />}
          {current && club.organiser && !own && (
            <Button icon="pencil" onClick={() => setOpen("tools")}>
              {t("page.club.manage.short")}
            </Button>
          )}
        </div>
      </header>
      <div class="club-columns even">
        <div>
          {games.map(({ name: game }) => {
            const rating = profile.ratings[game];
            return (
              rating && (
                <Card key={game} title={t(`${game}.title`)}>
                  <p class="profile-rating">
                    <Rating of={rating} />
                    <span class="soft">
                      {t("page.club.games.count", { count: rating.games })}
                      {rating.provisional && ` · ${t("page.club.provisional")}`}
                    </span>
                  </p>
                  <History points={profile.history[game] ?? []} />
                </Card>
              )
            );
          })}
          {Object.keys(profile.ratings).length === 0 && (
            <Card title={t("page.club.rating")}>
              <p class="soft">{t("page.club.rating.none")}</p>
            </Card>
          )}
          {inPlay.length > 0 && (
            <Card title={t("page.club.in_play")}>
              <GamesInPlay club={club} games={inPlay} />
            </Card>
          )}
        </div>
        <div>
          <Card title={t("page.club.past")}>
            <PastGames club={club} member={member} />
          </Card>
          {own && <Belonging club={club} member={member} onReplaced={() => setOpen("keys")} />}
        </div>
      </div>
      {open === "challenge" && <InviteDialog club={club} to={member} onClose={close} />}
      {open === "tools" && <MemberTools club={club} member={member} onClose={close} />}
      {open === "keys" && <OwnKeys club={club} onClose={close} />}
    </Frame>
  );
}

function Belonging(props: { club: Club; member: string; onReplaced(): void }) {
  const { club, member, onReplaced } = props;
  const { t } = useWords();
  const { id, held } = club;
  const signOut = async () => {
    if (held.organiser) dropMember(id);
    else forgetClub(id);
    navigate(`/c/${id}`);
  };
  return (
    <Card title={t("page.club.belonging")}>
      <ConfirmedButton icon="screen" action={t("page.club.sign_out")} perform={signOut}>
        {t("page.club.sign_out.ask")} {held.organiser && t("page.club.sign_out.organiser")}
      </ConfirmedButton>
      <ConfirmedButton
        icon="rotate"
        action={t("page.club.replace")}
        perform={() => claim(id, `/members/${member}/token`, held.token).then(onReplaced)}
      >
        {t("page.club.replace.ask")}
      </ConfirmedButton>
      <ConfirmedButton
        icon="trash"
        action={t("page.club.leave")}
        perform={() => club.ask("DELETE", `/members/${member}`).then(signOut)}
      >
        {t("page.club.leave.ask")}
      </ConfirmedButton>
    </Card>
  );
}
