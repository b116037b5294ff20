import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import type { OptionInfo } from "../../transport/types";
import { Amount, Choice, Toggle } from "../../ui/fields";
import { SetChoice } from "../sets/SetChoice";
import type { Plan, Setting } from "./plan";

type Values = Record<string, Setting>;

interface Props {
  game: Game;
  values: Values;
  onChange(values: Values): void;
}

/** The options that a house rule sets are fine print, and stay folded away. */
function isFinePrint(game: Game, option: OptionInfo): boolean {
  return Object.values(game.presets).some((preset) => option.name in preset);
}

/** Whether anything in the folded section is not as usual. */
export function hasFinePrint(game: Game, { clock, match, options }: Plan): boolean {
  const isChanged = (option: OptionInfo) => options[option.name] !== option.default;
  const fine = game.options.filter((option) => isFinePrint(game, option));
  return clock !== null || match || fine.some(isChanged);
}

export function Options({ game, values, onChange, fine }: Props & { fine: boolean }) {
  return game.options
    .filter((option) => isFinePrint(game, option) === fine)
    .map((option) => {
      const field = {
        word: `${game.name}.option.${option.name}`,
        option,
        value: values[option.name] ?? option.default,
        onChange: (value: Setting) => onChange({ ...values, [option.name]: value }),
      };
      return option.name === game.sets?.option ? (
        <SetChoice key={option.name} game={game.name} {...field} />
      ) : (
        <OptionField key={option.name} {...field} />
      );
    });
}

export function HouseRules({ game, values, onChange }: Props) {
  const { t } = useWords();
  return Object.entries(game.presets).map(([name, preset]) => {
    const usual = game.options
      .filter((option) => option.name in preset)
      .map((option) => [option.name, option.default]);
    return (
      <Toggle
        key={name}
        label={t(`${game.name}.preset.${name}`)}
        help={t(`${game.name}.preset.${name}.help`)}
        value={Object.entries(preset).every(([option, value]) => values[option] === value)}
        onChange={(on) => onChange({ ...values, ...(on ? preset : Object.fromEntries(usual)) })}
      />
    );
  });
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
