import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import type { OptionInfo } from "../../transport/types";
import { Amount, Choice, Toggle } from "../../ui/fields";
import { defaultsOf, followsPreset, isChanged, type Values } from "../rules/options";
import { SetChoice } from "../sets/SetChoice";
import type { Setting } from "./plan";

/** The kinds of option that a newcomer need not see. */
const FOLDED = ["reading", "house_rule"] as const;

interface Props {
  game: Game;
  values: Values;
  onChange(values: Values): void;
}

/** What the book itself lets the players choose. */
export function Options({ without = [], ...fields }: Props & { without?: string[] }) {
  return fields.game.options
    .filter(({ name, kind }) => !without.includes(name) && !FOLDED.some((it) => it === kind))
    .map(({ name }) => <Switch key={name} name={name} {...fields} />);
}

/** The other readings and the house rules, each folded away unless `open` or in use. */
export function RuleGroups({ open = false, ...fields }: Props & { open?: boolean }) {
  const { t } = useWords();
  const { game, values } = fields;
  const presets = Object.values(game.presets);
  const isPreset = (name: string) => presets.some((preset) => name in preset);
  return FOLDED.map((kind) => {
    const options = game.options.filter((option) => option.kind === kind);
    const own = options.map(({ name }) => name);
    // A preset comes just before the fine print that it sets.
    const names = [
      ...own.filter((name) => !isPreset(name)),
      ...(kind === "house_rule" ? Object.keys(game.presets) : []),
      ...own.filter(isPreset),
    ];
    const inUse = options.some((option) => isChanged(option, values));
    return (
      names.length > 0 && (
        <Fold key={kind} title={t(`page.options.${kind}`)} inUse={open || inUse}>
          {names.map((name) => (
            <Switch key={name} name={name} {...fields} />
          ))}
        </Fold>
      )
    );
  });
}

/** It opens once something in it is in use, so that nothing is a surprise. It never shuts itself. */
export function Fold(props: { title: string; inUse: boolean; children: ComponentChildren }) {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (props.inUse && details.current) details.current.open = true;
  }, [props.inUse]);
  return (
    <details ref={details} class="fold">
      <summary>{props.title}</summary>
      {props.children}
    </details>
  );
}

/** The control of the option, or of the preset, that has this name. */
export function Switch({ name, game, values, onChange }: Props & { name: string }) {
  const { t } = useWords();
  const option = game.options.find((option) => option.name === name);
  if (!option) {
    const preset = game.presets[name] ?? {};
    const usual = defaultsOf(game.options.filter((option) => option.name in preset));
    return (
      <Toggle
        label={t(`${game.name}.preset.${name}`)}
        help={t(`${game.name}.preset.${name}.help`)}
        value={followsPreset(game, name, values)}
        onChange={(on) => onChange({ ...values, ...(on ? preset : usual) })}
      />
    );
  }
  const field = {
    word: `${game.name}.option.${name}`,
    option,
    value: values[name] ?? option.default,
    onChange: (value: Setting) => onChange({ ...values, [name]: value }),
  };
  return name === game.sets?.option ? (
    <SetChoice game={game.name} {...field} />
  ) : (
    <OptionField {...field} />
  );
}

interface FieldProps {
  word: string;
  option: OptionInfo;
  value: Setting;
  onChange(value: Setting): void;
}

function OptionField({ word, option, value, onChange }: FieldProps) {
  const { t } = useWords();
  const field = { label: t(word), help: t(`${word}.help`), onChange };
  if (typeof value === "boolean") return <Toggle {...field} value={value} />;
  if (option.range) {
    const [low = 0, high = 0] = option.range;
    return <Amount {...field} value={Number(value)} low={low} high={high} />;
  }
  const label = (choice: Setting) =>
    typeof choice === "string" ? t(`${word}.${choice}`) : `${choice}`;
  const choices = (option.choices ?? []).map((choice) => [choice, label(choice)] as const);
  return <Choice<Setting> {...field} value={value} choices={choices} />;
}
