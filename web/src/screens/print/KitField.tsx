import { useWords } from "../../shell/i18n/words";
import { Amount, Choice, Toggle } from "../../ui/fields";
import type { SavedSet } from "../sets/saved";
import type { KitOption } from "./order";

export type Chosen = KitOption["default"];

interface Props {
  option: KitOption;
  /** The player's own sets, which are chosen by their ids. */
  sets: SavedSet[];
  value: Chosen;
  onChange(value: Chosen): void;
}

export function KitField({ option, sets, value, onChange }: Props) {
  const { t } = useWords();
  const field = { label: t(option.label), help: t(`${option.label}.help`), onChange };
  if (typeof value === "boolean") return <Toggle {...field} value={value} />;
  if (option.range) {
    const [low = 0, high = 0] = option.range;
    return <Amount {...field} value={Number(value)} low={low} high={high} decimal />;
  }
  const choices = [
    ...(option.choices ?? []).map((choice) => [choice, t(`${option.label}.${choice}`)] as const),
    ...sets.map(({ id, name }) => [id, name] as const),
  ];
  return <Choice<Chosen> {...field} value={value} choices={choices} />;
}
