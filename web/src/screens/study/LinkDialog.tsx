import type { ComponentChildren } from "preact";
import { useWords } from "../../shell/i18n/words";
import { Dialog } from "../../ui/Dialog";
import { CopyField, useAddress } from "../table/Invitation";
import { readLink } from "./link";

interface Props {
  /** As `linkTo` gives it. */
  path: string;
  onClose(): void;
  /** What the link shows. */
  children: ComponentChildren;
}

export function LinkDialog({ path, onClose, children }: Props) {
  const { t, say } = useWords();
  const { url } = useAddress(path);
  const { failure } = readLink(new URL(url).hash);
  return (
    <Dialog title={t("page.study.link")} onClose={onClose}>
      <p>{failure ? say(failure) : children}</p>
      {!failure && <CopyField url={url} label={t("page.study.link")} />}
    </Dialog>
  );
}
