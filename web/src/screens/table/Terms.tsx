import { duration } from "../../shell/i18n/duration";
import { useWords, type Words } from "../../shell/i18n/words";
import { isBot } from "./players";
import type { Sitting } from "./sitting";

/** What is unusual about a table, so that nobody plays under terms that he cannot see. */
function termsOf({ game, table }: Sitting, t: Words["t"]): string[] {
  const values: Record<string, unknown> = { ...(table.view.options as object | undefined) };
  const terms = table.practice ? [t("page.terms.practice")] : [];
  for (const [name, preset] of Object.entries(game.presets)) {
    if (!Object.entries(preset).every(([option, value]) => values[option] === value)) continue;
    terms.push(t(`${game.name}.preset.${name}`));
    for (const option of Object.keys(preset)) delete values[option];
  }
  for (const option of game.options) {
    const value = values[option.name] ?? option.default;
    const word = `${game.name}.option.${option.name}`;
    if (value === option.default) continue;
    const shown = typeof value === "string" ? t(`${word}.${value}`) : `${value}`;
    terms.push(value === true ? t(word) : t("page.terms.option", { option: word, value: shown }));
  }
  if (table.clock) terms.push(clockLabel(table.clock));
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

export function clockLabel({ seconds, increment }: { seconds: number; increment: number }): string {
  return `${duration(seconds)} + ${duration(increment)}`;
}
