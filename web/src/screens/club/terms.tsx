/** The terms of a club's game: how they are chosen, and how they read. */
import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { observable } from "../../shell/observable";
import { type Game, useSite } from "../../shell/site";
import type { Schemas } from "../../transport/types";
import { Dialog } from "../../ui/Dialog";
import { Choice, Toggle } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import { inWords, type Values } from "../rules/options";
import { useOptions } from "../sets/useOptions";
import { CLOCKS, ClockChoice } from "../setup/ClockChoice";
import { Fold, Options, RuleGroups } from "../setup/Options";
import type { Setting } from "../setup/plan";
import { clockLabel } from "../table/Terms";
import { invite } from "./invitations";
import type { Club } from "./session";

export type Terms = Pick<Schemas["Invitation"], "game" | "rated"> &
  Partial<Pick<Schemas["Invitation"], "clock" | "options" | "hints">> & {
    tournament?: string | null;
  };

export function useTerms(): (terms: Terms) => string {
  const { t } = useWords();
  const { games } = useSite();
  return ({ game: name, clock, rated, options = {}, hints, tournament }) => {
    const game = games.find((each) => each.name === name);
    return [
      t(`${name}.title`),
      ...(clock ? [clockLabel(clock, t)] : []),
      t(`page.club.${tournament ? "tournament" : rated ? "rated" : "friendly"}`),
      ...(hints ? [t("page.terms.hints")] : []),
      ...(game ? inWords(game, options as Values, t) : []),
    ].join(" · ");
  };
}

/** The game and the clock last chosen in this tab, which all of a club's screens begin with. */
const habit = observable<{ game: string | null; clock: number | null }>({
  game: null,
  clock: null,
});

export function useHabit(games: Game[]) {
  const { game: name, clock } = habit.use();
  // Unless told, the game that is quickest to fill.
  const [fewest] = [...games].sort((a, b) => (a.seats[0] ?? 0) - (b.seats[0] ?? 0));
  return {
    game: (games.find((each) => each.name === name) ?? fewest) as Game,
    clock,
    setGame: (game: string) => habit.set({ game, clock }),
    setClock: (chosen: number | null) => habit.set({ game: name, clock: chosen }),
  };
}

export function GameChoice({ value, onChange }: { value: Game; onChange(name: string): void }) {
  const { t } = useWords();
  return (
    <div class="companies game-choice">
      {useSite().games.map((game) => (
        <button
          key={game.name}
          type="button"
          class="button"
          aria-pressed={game === value}
          onClick={() => onChange(game.name)}
        >
          <span class="cover felt" aria-hidden="true">
            <game.Cover />
          </span>
          {t(`${game.name}.title`)}
        </button>
      ))}
    </div>
  );
}

/** A game's options as they are sent, and the fold in which they are chosen. */
export function useMoreOptions(game: Game) {
  const [chosen, onChange] = useState<Values>({});
  const { shown: values, sent } = useOptions<Setting>(game, game.options, chosen);
  const fields = (
    <Fold title={useWords().t("page.setup.more")} inUse={false}>
      <Options {...{ game, values, onChange }} />
      <RuleGroups {...{ game, values, onChange }} />
    </Fold>
  );
  return { options: sent, fields };
}

interface Props {
  club: Club;
  /** The member who is challenged. Any other seat is open to all. */
  to?: string;
  onClose(): void;
}

export function InviteDialog({ club, to, onClose }: Props) {
  const { t } = useWords();
  const { games } = useSite();
  const { game, clock, setGame, setClock } = useHabit(games);
  const [wished, setSeats] = useState(0);
  const [rated, setRated] = useState(true);
  const [hints, setHints] = useState(false);
  const { options, fields } = useMoreOptions(game);
  const { attempt, busy, alert } = useAttempt();
  const [fewest = 2, most = 2] = game.seats;
  const seats = Math.min(most, Math.max(fewest, wished));
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);

  const send = (event: Event) => {
    event.preventDefault();
    const whom = to ? ({ kind: "challenge", to } as const) : {};
    const terms = {
      seats,
      options,
      clock: CLOCKS[clock ?? -1] ?? null,
      rated,
      hints: hints && !rated,
    };
    attempt(() => invite(club, { game: game.name, ...whom, ...terms }).then(onClose));
  };
  const title = to
    ? t("page.club.challenge.name", { name: club.name(to) })
    : t("page.club.open_table");
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="club-form" onSubmit={send}>
        <GameChoice value={game} onChange={setGame} />
        {most > fewest && (
          <Choice
            label={t("page.club.seats")}
            {...(to && { help: t("page.club.challenge.others", { name: club.name(to) }) })}
            value={seats}
            choices={counts.map((count) => [count, `${count}`])}
            onChange={setSeats}
          />
        )}
        <ClockChoice value={clock} onChange={setClock} />
        <Toggle
          label={t("page.club.rated")}
          help={t("page.club.rated.help")}
          value={rated}
          onChange={setRated}
        />
        {!rated && (
          <Toggle
            label={t("page.setup.hints")}
            help={t("page.setup.hints.help")}
            value={hints}
            onChange={setHints}
          />
        )}
        {fields}
        {alert}
        <button type="submit" class="button primary large" disabled={busy}>
          {t(to ? "page.club.challenge" : "page.club.open_table.go")}
        </button>
      </form>
    </Dialog>
  );
}
