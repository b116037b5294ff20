import "./undo.css";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { announce } from "./announce";
import { Button } from "./Button";
import { IconButton } from "./IconButton";

/** Says what has just been deleted, and how to put it back. */
export type OfferUndo = (news: string, restore: () => void) => void;

/**
 * Whatever deletes does so at once, and calls `offer`. `bar` then undoes the deletions, the latest
 * first, until it is closed or its screen is left.
 */
export function useUndo() {
  const { t } = useWords();
  const [deletions, setDeletions] = useState<{ news: string; restore(): void }[]>([]);
  const last = deletions.at(-1);
  const offer: OfferUndo = (news, restore) => {
    setDeletions((earlier) => [...earlier, { news, restore }]);
    announce(`${news} ${t("page.undo.how")}`);
  };
  const forget = () => setDeletions([]);
  const undo = () => {
    setDeletions(deletions.slice(0, -1));
    last?.restore();
    announce(t("page.undo.done"));
  };
  useEffect(() => {
    if (!last) return;
    const onKey = (event: KeyboardEvent) => {
      const asked = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
      if (!asked || (event.target as Element).closest("input, textarea, dialog")) return;
      event.preventDefault();
      undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [last]);

  const bar = last && (
    <div class="undo">
      <p>{last.news}</p>
      <Button repeats icon="undo" onClick={undo}>
        {t("page.undo")}
      </Button>
      <IconButton icon="close" label={t("page.close")} onClick={forget} />
    </div>
  );
  return { offer, forget, bar };
}
