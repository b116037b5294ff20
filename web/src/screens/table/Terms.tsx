import { duration } from "../../shell/i18n/duration";
import { useWords, type Words } from "../../shell/i18n/words";
import type { Schemas, Table } from "../../transport/types";
import { inWords, optionsIn, type Values } from "../rules/options";
import { RulesOpener } from "../rules/RulesDialog";
import { isBot } from "./players";
import type { Sitting } from "./sitting";

export function optionsAt(table: Table): Values {
  return { ...(table.dealt_with as Values), ...optionsIn(table.view) };
}

/** What is unusual about a table, so that nobody plays under terms that he cannot see. */
function termsOf({ game, table }: Sitting, t: Words["t"]): string[] {
  const terms = table.practice ? [t("page.terms.practice")] : [];
  if (table.club?.tournament) terms.push(t("page.club.tournament"));
  else if (table.club?.rated) terms.push(t("page.club.rated"));
  terms.push(...inWords(game, optionsAt(table), t));
  if (table.clock) terms.push(clockLabel(table.clock, t));
  const people = table.seats.filter((seat) => !isBot(seat)).length;
  if (table.hints && people > 1) terms.push(t("page.terms.hints"));
  if (table.match) terms.push(t("page.terms.match", { game: table.match.game }));
  return terms;
}

/** For a screen too narrow to keep the panel in sight. */
export function TermsLine({ sitting }: { sitting: Sitting }) {
  const terms = termsOf(sitting, useWords().t);
  return terms.length > 0 ? <p class="soft without-panel">{terms.join(" · ")}</p> : null;
}

export function Terms({ sitting }: { sitting: Sitting }) {
  const terms = termsOf(sitting, useWords().t);
  if (terms.length === 0) return null;
  return (
    <ul class="terms">
      {terms.map((term) => (
        <li key={term} class="tag">
          {term}
        </li>
      ))}
    </ul>
  );
}

/** For those who have yet to sit down. */
export function RulesButton({ sitting: { game, table } }: { sitting: Sitting }) {
  const { t } = useWords();
  return <RulesOpener game={game} values={optionsAt(table)} label={t("page.rules.table")} />;
}

export function clockLabel(clock: Schemas["TimeControl"], t: Words["t"]): string {
  const time = duration(clock.seconds, "long");
  return clock.per_move ? t("page.clock.slow", { time }) : `${time} + ${duration(clock.increment)}`;
}

/** Of the player to move in a slow game, for a list that does not count down. */
export function timeLeft(table: Table | null, t: Words["t"]): string | null {
  const seconds = table?.clock?.per_move ? table.clock.remaining[table.clock.running ?? -1] : null;
  return seconds ? t("page.clock.left", { time: duration(Math.ceil(seconds / 60) * 60) }) : null;
}
