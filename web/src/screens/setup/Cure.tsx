import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import type { Table } from "../../transport/types";
import { isChanged } from "../rules/options";
import { optionsAt } from "../table/Terms";
import { useChosenOptions } from "./usePlan";

/** After an ending that an option makes rare, the way to set up the same game with that option. */
export function Cure({ game, table }: { game: Game; table: Table }) {
  const { t } = useWords();
  const { onChange } = useChosenOptions(game);
  const played = optionsAt(table);
  const cure = game.options.find(
    (option) => option.cures === table.outcome?.reason && !isChanged(option, played),
  );
  if (!cure) return null;
  const option = `${game.name}.option.${cure.name}`;
  return (
    <div class="note cure">
      <p>{t(`${option}.cure`)}</p>
      <a
        class="button"
        href={`/new/${game.name}`}
        onClick={() => onChange({ ...played, [cure.name]: true })}
      >
        {t("page.cure", { option })}
      </a>
    </div>
  );
}
