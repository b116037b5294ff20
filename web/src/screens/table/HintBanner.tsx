import "./coaching.css";
import { useWords } from "../../shell/i18n/words";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { MoveName } from "../study/MoveName";
import type { Sitting } from "./sitting";
import type { Hinting } from "./useHint";

/** The live region is there before any hint is, or a screen reader might miss the first. */
export function HintBanner({ sitting, hinting }: { sitting: Sitting; hinting: Hinting }) {
  const { t, say } = useWords();
  const { game, table } = sitting;
  const { open, sentence, advice } = hinting;
  return (
    <div class={open ? "banner hint" : "unseen"}>
      <p aria-live="polite" aria-atomic="true">
        {advice?.move && (
          <strong>
            <MoveName game={game} sight={table} move={advice.move} />
          </strong>
        )}{" "}
        {open && (sentence ? say(sentence) : t("page.hint.thinking"))}
      </p>
      {advice && !advice.move && <Button onClick={hinting.next}>{t("page.hint.move")}</Button>}
      {open && <IconButton icon="close" label={t("page.hint.close")} onClick={hinting.close} />}
    </div>
  );
}
