import "./sets.css";
import { useWords } from "../../shell/i18n/words";
import type { OptionInfo } from "../../transport/types";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import type { Setting } from "../setup/plan";
import { useSavedSets } from "./saved";

interface Props {
  game: string;
  word: string;
  option: OptionInfo;
  /** The name of a built-in set, or the id of one of the player's. */
  value: Setting;
  onChange(value: Setting): void;
}

/** The built-in sets and the player's own. */
export function SetChoice({ game, word, option, value, onChange }: Props) {
  const { t } = useWords();
  const sets = useSavedSets(game);
  const own = sets.find((set) => set.id === value);
  return (
    <div>
      <Choice
        label={t(word)}
        help={own ? t(`page.${game}.sets.own`, { count: own.tiles.length }) : t(`${word}.help`)}
        value={value}
        choices={[
          ...(option.choices ?? []).map((name) => [name, t(`${word}.${name}`)] as const),
          ...sets.map((set) => [set.id, set.name] as const),
        ]}
        onChange={onChange}
      />
      <a class="sets-way" href={`/sets/${game}`}>
        <Icon name="pencil" />
        {t(`page.${game}.sets.${sets.length > 0 ? "title" : "way"}`)}
      </a>
    </div>
  );
}
