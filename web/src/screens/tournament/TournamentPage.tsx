import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { Button } from "../../ui/Button";
import { ConfirmedButton } from "../../ui/Confirm";
import { saveFile } from "../../ui/download";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import { Frame } from "../club/Frame";
import { atClub } from "../club/membership";
import { CalledOff, Card } from "../club/parts";
import type { Club } from "../club/session";
import { Fold } from "../setup/Options";
import { BigScreen, Sheet } from "./Displays";
import { Status, TermsOf } from "./Heading";
import { Pairings } from "./Pairings";
import { ResultDialog } from "./ResultDialog";
import { Roster } from "./Roster";
import { Settings } from "./Settings";
import { Scoring, Standings } from "./Standings";
import { type Tournament, useTournament } from "./tournament";

interface Props {
  tournament: Tournament;
}

export function TournamentPage(props: { club: Club; id: string; view: string | undefined }) {
  const { club, id, view } = props;
  const { t } = useWords();
  const tournament = useTournament(club, id);
  if (tournament === "gone")
    return <CalledOff club={club.id} word="tournaments.unknown_tournament" />;
  if (view === "screen") return tournament && <BigScreen tournament={tournament} />;
  if (view === "print") return tournament && <Sheet tournament={tournament} />;
  return (
    <Frame club={club} tab="tournaments" title={tournament?.title ?? ""}>
      {tournament && (
        <div class="club-columns even">
          <div>
            <section class="card padded">
              <div class="tournament-head">
                <h2>
                  <bdi>{tournament.title}</bdi>
                </h2>
                <TermsOf tournament={tournament} />
              </div>
              <Status tournament={tournament} />
              <OwnPart tournament={tournament} />
              {club.organiser && <Controls tournament={tournament} />}
            </section>
            <Rounds key={tournament.round} tournament={tournament} />
          </div>
          <div>
            <Card title={t(tournament.round ? "page.tournament.standings" : "page.club.seats")}>
              <Standings tournament={tournament} own={club.me?.member} />
              <Fold title={t("page.tournament.scoring.title")} inUse={false}>
                <Scoring tournament={tournament} />
              </Fold>
            </Card>
            <Exports tournament={tournament} />
          </div>
        </div>
      )}
    </Frame>
  );
}

/** Where a member is expected, and his ways to stay out. */
function OwnPart({ tournament }: Props) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const { club, round, length, over, live, real_pieces: real } = tournament;
  const member = club.me?.member;
  if (!member || over) return null;
  const attendance = tournament.standing(member)?.attendance ?? "withdrawn";
  const { tables = [], byes = [] } = tournament.rounds.at(-1) ?? {};
  const at = tables.findIndex(({ members, ranks }) => members.includes(member) && !ranks);
  const table = tables[at];
  const mark = (attendance: string) =>
    tournament.send("PUT", `/entrants/${member}`, { attendance });
  const coming = round < length && attendance !== "withdrawn";
  const waiting = attendance !== "playing" ? attendance : live ? "playing" : "later";
  const sentences = [
    table && t("page.tournament.you.table", { number: at + 1 }),
    byes.includes(member) && t("page.tournament.you.bye"),
    round < length && !(table && attendance === "playing") && t(`page.tournament.you.${waiting}`),
  ].filter(Boolean);
  return (
    <>
      {sentences.length > 0 && <p class="note own-part">{sentences.join(" ")}</p>}
      {table && !real && (
        <a class="button primary" href={`/t/${table.id}`}>
          {t("page.club.to_seat")}
        </a>
      )}
      {coming && !club.organiser && (
        <div class="club-actions">
          <Button
            disabled={busy}
            onClick={() => attempt(() => mark(attendance === "absent" ? "playing" : "absent"))}
          >
            {t(attendance === "absent" ? "page.tournament.unskip" : "page.tournament.skip")}
          </Button>
          <ConfirmedButton
            icon="flag"
            action={t("page.tournament.withdraw")}
            perform={() => mark("withdrawn")}
          >
            {t("page.tournament.withdraw.ask")}
          </ConfirmedButton>
        </div>
      )}
      {alert}
    </>
  );
}

function Controls({ tournament }: Props) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  // A number is the round about to start. If another organiser starts it, its dialog goes.
  const [open, setOpen] = useState<number | "players" | "settings" | null>(null);
  const { round, length, missing, paused, clock } = tournament;
  const onClose = () => setOpen(null);
  return (
    <>
      {round < length && (
        <Button
          icon="play"
          look="primary"
          disabled={missing > 0}
          onClick={() => setOpen(round + 1)}
        >
          {t("page.tournament.start", { round: round + 1 })}
        </Button>
      )}
      <div class="club-actions">
        <Button icon="people" onClick={() => setOpen("players")}>
          {t("page.club.seats")}
        </Button>
        <Button icon="settings" onClick={() => setOpen("settings")}>
          {t("page.tournament.settings.short")}
        </Button>
        {clock && missing > 0 && (
          <Button
            icon={paused ? "play" : "pause"}
            disabled={busy}
            onClick={() => attempt(() => tournament.send("PATCH", "", { paused: !paused }))}
          >
            {t(paused ? "page.tournament.resume" : "page.tournament.pause")}
          </Button>
        )}
      </div>
      {alert}
      {open === "settings" && <Settings {...{ tournament, onClose }} />}
      {open === "players" && <Roster {...{ tournament, onClose }} starts={null} />}
      {open === round + 1 && <Roster {...{ tournament, onClose }} starts={open} />}
    </>
  );
}

function Rounds({ tournament }: Props) {
  const { t } = useWords();
  const { club, round: latest } = tournament;
  const [shown, setShown] = useState(latest);
  const [entering, setEntering] = useState(0);
  const round = tournament.rounds[shown - 1];
  if (!round) return null;
  const entered = round.tables[entering - 1];
  const step = (icon: "previous" | "next", to: number) => (
    <IconButton
      icon={icon}
      label={t(`page.tournament.${icon}`)}
      disabled={to < 1 || to > latest}
      onClick={() => setShown(to)}
    />
  );
  return (
    <section class="card padded">
      <div class="round-head">
        <h2 aria-live="polite">{t("page.tournament.round", { round: shown })}</h2>
        {latest > 1 && step("previous", shown - 1)}
        {latest > 1 && step("next", shown + 1)}
      </div>
      <Pairings
        {...{ tournament, round }}
        own={club.me?.member}
        actions={(table, number) => (
          <>
            {!tournament.real_pieces && (
              <a
                class="icon-button quiet"
                href={`/t/${table.id}`}
                aria-label={t("page.tournament.watch", { number })}
                title={t("page.tournament.watch", { number })}
              >
                <Icon name="eye" />
              </a>
            )}
            {club.organiser && (
              <IconButton
                icon="pencil"
                label={t("page.tournament.result.of", { number })}
                onClick={() => setEntering(number)}
              />
            )}
          </>
        )}
      />
      {entered && (
        <ResultDialog
          tournament={tournament}
          table={entered}
          number={entering}
          onClose={() => setEntering(0)}
        />
      )}
    </section>
  );
}

function Exports({ tournament: { club, part, path, title } }: Props) {
  const { t, language } = useWords();
  const { attempt, alert } = useAttempt();
  const save = async () => {
    const address = `${part}/standings.csv?language=${language}`;
    saveFile(`${title}.csv`, await atClub<Blob>("GET", club.id, address, { download: true }));
  };
  return (
    <>
      <div class="club-actions">
        <a class="button" href={`${path}/screen`} target="_blank" rel="noopener">
          <Icon name="screen" />
          {t("page.tournament.screen")}
        </a>
        <a class="button" href={`${path}/print`}>
          <Icon name="print" />
          {t("page.tournament.print")}
        </a>
        <Button icon="save" onClick={() => attempt(save)}>
          {t("page.tournament.csv")}
        </Button>
      </div>
      {alert}
    </>
  );
}
