import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import { Face, Lines } from "../club/parts";
import type { Tournament } from "./tournament";

type Attendance = Schemas["Standing"]["attendance"];

const ATTENDANCES: Attendance[] = ["playing", "absent", "withdrawn"];
const PAIRING_MS = 30_000;

export function byName<T extends { name: string }>(members: T[], language: string): T[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...members].sort((a, b) => compare(a.name, b.name));
}

interface Props {
  tournament: Tournament;
  /** The round that it starts, once the organiser has seen who is there. */
  starts: number | null;
  onClose(): void;
}

/** Every member of the club, and whether he plays the next round. */
export function Roster({ tournament, starts, onClose }: Props) {
  const { t, language } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const { club, standings, isAway } = tournament;
  const playing = standings.flatMap((it) => (it.attendance === "playing" ? it.member : []));
  const newcomers = club.room.here.filter((member) => !tournament.standing(member));
  const mark = (member: string, attendance: Attendance) =>
    tournament.send("PUT", `/entrants/${member}`, { attendance });
  const forAll = (word: string, members: string[], attendance: Attendance) => {
    const markAll = async () => {
      for (const member of members) await mark(member, attendance);
    };
    return (
      <Button disabled={busy || members.length === 0} onClick={() => attempt(markAll)}>
        {t(word)}
      </Button>
    );
  };
  const start = () =>
    club
      .organise("POST", `${tournament.part}/rounds`, undefined, { patienceMs: PAIRING_MS })
      .then(onClose);
  const title = starts ? t("page.tournament.round", { round: starts }) : t("page.club.seats");
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="soft">{t("page.tournament.roster.help")}</p>
      <div class="club-actions">
        {forAll("page.tournament.enter_all", newcomers, "playing")}
        {tournament.live && forAll("page.tournament.excuse_all", playing.filter(isAway), "absent")}
      </div>
      <ul class="rows roster">
        {byName(club.room.members, language).map(({ member, name }) => {
          const attendance = tournament.standing(member)?.attendance ?? "withdrawn";
          return (
            <li key={member}>
              <Face club={club} member={member} />
              <Lines main={<bdi>{name}</bdi>}>{isAway(member) && t("page.tournament.away")}</Lines>
              <Select
                aria-label={name}
                choices={ATTENDANCES.map((it) => [it, t(`page.tournament.attendance.${it}`)])}
                value={attendance}
                onChange={(attendance) => attempt(() => mark(member, attendance))}
              />
            </li>
          );
        })}
      </ul>
      {(alert || starts) && (
        <div class="roster-foot">
          {alert}
          {starts && (
            <Button look="primary" disabled={busy} onClick={() => attempt(start)}>
              {t("page.tournament.start.go", { count: playing.length })}
            </Button>
          )}
        </div>
      )}
    </Dialog>
  );
}
