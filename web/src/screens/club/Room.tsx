import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { useSite } from "../../shell/site";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import { CLOCKS, ClockChoice } from "../setup/ClockChoice";
import { Ongoing } from "../tournament/Tournaments";
import { ClubLink, Frame } from "./Frame";
import { GamesInPlay, PastGames } from "./games";
import { invite, leave } from "./invitations";
import { Join } from "./Join";
import { OwnKeysButton } from "./Keys";
import { OpenTables } from "./OpenTables";
import { NameClub } from "./Organise";
import { Card, MemberLink, Rating } from "./parts";
import type { Club } from "./session";
import { GameChoice, InviteDialog, useHabit } from "./terms";

const LATEST_RESULTS = 5;
const MOST_FACES = 40;

export function Room({ club }: { club: Club }) {
  const { t } = useWords();
  const { room, me, held } = club;
  const watched = room.games.filter(({ id }) => !room.mine.some((game) => game.id === id));
  // It stays while the class scans it, until the organiser turns to something else.
  const [founding] = useState(club.organiser && room.members.length < 2);
  return (
    <Frame club={club} tab="room">
      {me && !held.told && (
        <div class="note club-note">
          <p>{t("page.club.welcome", { name: me.name })}</p>
          <OwnKeysButton club={club} />
        </div>
      )}
      <div class="club-columns">
        <div>
          {founding && (
            <Card title={t("page.club.invite.title")}>
              <NameClub club={club} />
              <ClubLink club={club} />
            </Card>
          )}
          {room.mine.length > 0 && (
            <Card title={t("page.club.mine")}>
              <GamesInPlay club={club} games={room.mine} />
            </Card>
          )}
          <Ongoing club={club} />
          {me && <Play club={club} />}
          <OpenTables club={club} />
          {watched.length > 0 && (
            <Card title={t("page.club.watch")}>
              <GamesInPlay club={club} games={watched} />
            </Card>
          )}
        </div>
        <div>
          {club.organiser && !held.token && <Join club={club} />}
          <Here club={club} />
          {room.results > 0 && (
            <Card title={t("page.club.latest")}>
              <PastGames club={club} most={LATEST_RESULTS} />
            </Card>
          )}
        </div>
      </div>
    </Frame>
  );
}

function Play({ club }: { club: Club }) {
  const { t } = useWords();
  const { game, clock, setGame, setClock } = useHabit(useSite().games);
  const { attempt, busy, alert } = useAttempt();
  const [opening, setOpening] = useState(false);
  const search = club.room.invitations.find(
    ({ kind, members }) => kind === "find" && members[0] === club.me?.member,
  );
  const terms = { game: game.name, seats: game.seats[0] ?? 2, clock: CLOCKS[clock ?? -1] ?? null };
  const find = () => (search ? leave(club, search.id) : invite(club, { kind: "find", ...terms }));
  return (
    <Card title={t("page.play")}>
      <GameChoice value={game} onChange={setGame} />
      <ClockChoice value={clock} onChange={setClock} />
      <div class="club-actions">
        <Button
          icon={search ? "close" : "search"}
          look="primary"
          disabled={busy}
          onClick={() => attempt(find)}
        >
          {t(search ? "page.club.find.stop" : "page.club.find")}
        </Button>
        <Button icon="plus" onClick={() => setOpening(true)}>
          {t("page.club.open_table")}
        </Button>
      </div>
      <p class="soft" role="status" data-searching={Boolean(search)}>
        {t(search ? "page.club.find.waiting" : "page.club.find.help")}
      </p>
      {alert}
      {opening && <InviteDialog club={club} onClose={() => setOpening(false)} />}
    </Card>
  );
}

function Here({ club }: { club: Club }) {
  const { t } = useWords();
  const { game } = useHabit(useSite().games);
  const [challenged, setChallenged] = useState<string | null>(null);
  const { here, games } = club.room;
  const playing = new Set(
    games.flatMap(({ clock, players }) => (clock?.per_move ? [] : players.map((it) => it.member))),
  );
  const free = here.filter((member) => !playing.has(member));
  const shown = [...free, ...here.filter((member) => playing.has(member))].slice(0, MOST_FACES);
  return (
    <Card title={t("page.club.here")}>
      {here.length === 0 && <p class="soft">{t("page.club.here.none")}</p>}
      <ul class="rows">
        {shown.map((member) => (
          <li key={member}>
            <MemberLink club={club} member={member} />
            {playing.has(member) && <span class="tag">{t("page.club.playing")}</span>}
            <Rating of={club.member(member)?.ratings[game.name]} />
            {club.me &&
              (member === club.me.member ? (
                <span class="soft you">{t("page.club.you")}</span>
              ) : (
                <IconButton
                  icon="swords"
                  label={t("page.club.challenge.name", { name: club.name(member) })}
                  onClick={() => setChallenged(member)}
                />
              ))}
          </li>
        ))}
      </ul>
      {here.length > MOST_FACES && <a href={`/c/${club.id}/members`}>{t("page.club.here.all")}</a>}
      {challenged && (
        <InviteDialog club={club} to={challenged} onClose={() => setChallenged(null)} />
      )}
    </Card>
  );
}
