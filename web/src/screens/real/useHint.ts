import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { useAttempt } from "../../ui/useAttempt";
import { type Line, study } from "../study/line";

/** A hint for the end of a line: first where to look, and at the second asking the move. */
export function useHint(line: Line | null) {
  const { t, say } = useWords();
  const [given, setGiven] = useState<{ hint: Schemas["Hint"]; at: string; whole: boolean }>();
  const { attempt, busy, alert, dismiss } = useAttempt();
  const at = JSON.stringify(line);
  useEffect(dismiss, [at]);
  const { hint, whole } = given?.at === at ? given : { hint: null, whole: false };
  const told = hint && (whole ? hint.reason : hint.look);
  return {
    alert,
    advice: told && { marks: told.marks, move: whole ? hint.move : null },
    text: told ? say(told) : busy ? t("page.hint.thinking") : null,
    label: t(hint && !whole ? "page.real.move" : "page.hint"),
    ask() {
      if (hint) setGiven({ hint, at, whole: !whole });
      else if (line && !busy)
        attempt(async () => setGiven({ hint: await study("hint", line), at, whole }));
    },
  };
}
