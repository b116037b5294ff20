import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { inWords } from "./options";
import type { Choosing } from "./parts";
import { RulesText } from "./RulesPage";

export function RulesDialog({ onClose, ...choosing }: Choosing & { onClose(): void }) {
  const { t } = useWords();
  return (
    <Dialog title={t("page.rules")} wide onClose={onClose}>
      <RulesText {...choosing} />
    </Dialog>
  );
}

export function RulesOpener({ label, ...choosing }: Choosing & { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="book" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <RulesDialog {...choosing} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For a board with no table behind it. Nothing, if its rules are the usual ones. */
export function UnusualRules({ game, values }: Choosing) {
  const { t } = useWords();
  const terms = inWords(game, values, t);
  if (terms.length === 0) return null;
  return (
    <div class="row spread unusual-rules">
      <p class="soft">{terms.join(" · ")}</p>
      <RulesOpener game={game} values={values} label={t("page.rules")} />
    </div>
  );
}
