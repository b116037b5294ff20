import { useId, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { useSite } from "../../shell/site";
import { persist } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Toggle } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import { Face } from "../club/parts";
import type { Club } from "../club/session";
import { GameChoice, useHabit, useMoreOptions } from "../club/terms";
import { CLOCKS, ClockChoice } from "../setup/ClockChoice";
import { Fold } from "../setup/Options";
import { byName } from "./Roster";
import { RoundsChoice } from "./Settings";
import { listOf } from "./tournament";

const SYSTEMS = ["swiss", "round_robin"] as const;

interface Props {
  club: Club;
  /** The tournaments that there were when it opened. */
  earlier: string[];
  onClose(): void;
}

export function NewTournament({ club, earlier, onClose }: Props) {
  const { t, language } = useWords();
  const site = useSite();
  const { game, clock, setGame, setClock } = useHabit(site.games);
  const field = useId();
  const [name, setName] = useState("");
  const [system, setSystem] = useState<(typeof SYSTEMS)[number]>("swiss");
  const [wished, setRounds] = useState<number | null>(null);
  const [real, setReal] = useState(false);
  const [same, setSame] = useState(true);
  // Kept this way round, so that whoever joins the club meanwhile is in.
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const { options, fields } = useMoreOptions(game);
  const { attempt, busy, alert } = useAttempt();

  const everyone = club.room.members.map(({ member }) => member);
  const members = everyone.filter((member) => !leftOut.includes(member));
  // Enough to leave one unbeaten player, and three unless that would repeat a meeting.
  const enough = Math.ceil(Math.log2(Math.max(2, members.length)));
  const rounds = wished ?? Math.max(enough, Math.min(3, members.length - 1));
  const shares = game.seats[1] === 2 && !real;
  const day = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  const usual = t("page.tournament.dated", { game: t(`${game.name}.title`), day });

  const send = (event: Event) => {
    event.preventDefault();
    const body: Schemas["NewTournament"] = {
      game: game.name,
      name: name.trim() || usual,
      system,
      rounds,
      members,
      options,
      clock: (!real && CLOCKS[clock ?? -1]) || null,
      same_board: shares && same,
      real_pieces: real,
    };
    // It may exist already, if an answer was lost.
    const make = async () =>
      (await listOf(club)).find((it) => it.name === body.name && !earlier.includes(it.id)) ??
      club.organise<Schemas["TournamentMade"]>("POST", "/tournaments", body);
    attempt(async () => {
      const { id } = await persist(make);
      navigate(`/c/${club.id}/tournaments/${id}`);
    });
  };
  const keepOnly = (kept: string[]) => setLeftOut(everyone.filter((it) => !kept.includes(it)));
  return (
    <Dialog title={t("page.tournament.new")} onClose={onClose}>
      <form class="club-form" onSubmit={send}>
        <GameChoice value={game} onChange={setGame} />
        <div class="text-form">
          <label for={field}>{t("page.club.name")}</label>
          <input
            id={field}
            class="input"
            autocomplete="off"
            maxLength={site.longest_name}
            placeholder={usual}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </div>
        <Choice
          label={t("page.tournament.system")}
          help={t(`page.tournament.${system}.help`)}
          choices={SYSTEMS.map((it) => [it, t(`page.tournament.${it}`)])}
          value={system}
          onChange={setSystem}
        />
        {system === "swiss" && <RoundsChoice least={1} value={rounds} onChange={setRounds} />}
        <Toggle
          label={t("page.tournament.real")}
          help={t("page.tournament.real.help")}
          value={real}
          onChange={setReal}
        />
        {!real && <ClockChoice value={clock} onChange={setClock} />}
        {shares && (
          <Toggle
            label={t("page.tournament.same")}
            help={t("page.tournament.same.help")}
            value={same}
            onChange={setSame}
          />
        )}
        <Fold title={t("page.tournament.players.count", { count: members.length })} inUse={false}>
          <div class="club-actions">
            <Button onClick={() => keepOnly(everyone)}>{t("page.tournament.everyone")}</Button>
            <Button onClick={() => keepOnly(club.room.here)}>{t("page.tournament.here")}</Button>
          </div>
          <ul class="rows entrants">
            {byName(club.room.members, language).map(({ member, name }) => (
              <li key={member}>
                <label class="member">
                  <span aria-hidden="true">
                    <Face club={club} member={member} />
                  </span>
                  <bdi>{name}</bdi>
                  <input
                    type="checkbox"
                    class="toggle"
                    checked={members.includes(member)}
                    onChange={({ currentTarget: { checked } }) =>
                      setLeftOut(
                        checked ? leftOut.filter((it) => it !== member) : [...leftOut, member],
                      )
                    }
                  />
                </label>
              </li>
            ))}
          </ul>
        </Fold>
        {fields}
        {alert}
        <button type="submit" class="button primary large" disabled={busy}>
          {t("page.tournament.make")}
        </button>
      </form>
    </Dialog>
  );
}
