import { useWords } from "../../shell/i18n/words";
import { Dialog } from "../../ui/Dialog";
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
