import type { PanelProps } from "../../../screens/real/contract";
import { Pad } from "../../../screens/real/parts";
import { Options, RuleGroups } from "../../../screens/setup/Options";
import { useWords } from "../../../shell/i18n/words";
import { DominoIcon } from "../art/Domino";
import { dashed } from "../play/choices";
import { type Draft, offTheBoard } from "./draft";

export function Variants({ game, draft, onChange }: PanelProps<Draft>) {
  const { t } = useWords();
  const { options: values, removed, dominoes } = draft;
  const fields = {
    game,
    values,
    onChange: (options: Draft["options"]) => onChange({ ...draft, options }),
  };
  const spares = offTheBoard(draft).map((digits) => {
    const out = removed.includes(digits);
    const others = removed.filter((other) => other !== digits);
    return {
      "aria-label": dashed(digits),
      "aria-pressed": !out,
      "data-used": out,
      onClick: () => onChange({ ...draft, removed: out ? others : [...others, digits] }),
      children: <DominoIcon digits={digits} />,
    };
  });
  return (
    <div class="real-form">
      <Options {...fields} />
      <RuleGroups {...fields} open />
      {values.exit_bonus && !dominoes.includes(null) && (
        <>
          <p class="soft">{t("page.kuixomino.editor.reserve")}</p>
          <Pad
            label={t("page.kuixomino.reserve")}
            class="kx-box kx-spares"
            columns={5}
            keys={spares}
          />
        </>
      )}
    </div>
  );
}
