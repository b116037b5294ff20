/** What a game's `Rules` are written with. */
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { isWithin } from "../../ui/fields";
import { Switch } from "../setup/Options";
import { followsPreset, isChanged, type Values } from "./options";

export interface Choosing {
  game: Game;
  values: Values;
  /** Without it, these are the rules of a table, and have no switches. */
  onChange?: ((values: Values) => void) | undefined;
}

export const ChoosingContext = createContext<Choosing | null>(null);

function useChoosing(): Choosing {
  const choosing = useContext(ChoosingContext);
  if (!choosing) throw new Error("Rules are shown outside RulesText");
  return choosing;
}

export function useRules() {
  const { game, values, onChange } = useChoosing();
  const options: Values = {};
  for (const { name, range, default: usual } of game.options) {
    const value = values[name] ?? usual;
    const [low = 0, high = 0] = range ?? [];
    // A number that is being typed may be none yet.
    options[name] = range && !isWithin(Number(value), { low, high }) ? usual : value;
  }
  return {
    options,
    /** Whether to tell of an option or a preset: at a table, only if it is in play. */
    shows: (name: string): boolean =>
      !!onChange ||
      followsPreset(game, name, options) ||
      game.options.some((option) => option.name === name && isChanged(option, options)),
  };
}

/** Those of options or presets, wherever the reader can still choose. */
export function Switches({ names }: { names: string[] }) {
  const { game, values, onChange } = useChoosing();
  if (!onChange || names.length === 0) return null;
  return (
    <div class="switches">
      {names.map((name) => (
        <Switch key={name} {...{ name, game, values, onChange }} />
      ))}
    </div>
  );
}

/** A point that the rulebook leaves open, as Omino has settled it, or as its `switches` do. */
export function Ruling(props: { switches?: string[]; children: ComponentChildren }) {
  const { switches = [], children } = props;
  const { t } = useWords();
  const { game, values } = useChoosing();
  const changed = game.options.find((it) => switches.includes(it.name) && isChanged(it, values));
  const isPreset = switches.some((name) => followsPreset(game, name, values));
  const kind = isPreset ? "house_rule" : changed?.kind;
  const label = kind === "reading" || kind === "house_rule" ? kind : "ruling";
  return (
    <div class="ruling" data-kind={label}>
      <p>
        <strong>{t(`page.rules.${label}`)}</strong> {children}
      </p>
      <Switches names={switches} />
    </div>
  );
}

/** Several may stand side by side in a `div` of class `figures`. */
export function Figure({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="figure">
      <div class="figure-art">{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
