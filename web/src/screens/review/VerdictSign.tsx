import { useWords } from "../../shell/i18n/words";
import { SIGNS, type Verdict } from "./useReview";

/** With `spelt` its name is shown, and without it only heard. */
export function VerdictSign({ verdict, spelt = false }: { verdict: Verdict; spelt?: boolean }) {
  const word = useWords().t(`coach.verdict.${verdict}`);
  return (
    <span class="verdict" data-verdict={verdict} title={spelt ? undefined : word}>
      <span class="verdict-sign" aria-hidden="true">
        {SIGNS[verdict]}
      </span>
      <span class={spelt ? undefined : "unseen"}>{word}</span>
    </span>
  );
}
