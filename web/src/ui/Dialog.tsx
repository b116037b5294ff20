import type { ComponentChildren } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { addVoice } from "./announce";
import { IconButton } from "./IconButton";
import { Urgent } from "./urgent";
import { useScrollStop } from "./useScrollStop";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide = false, children }: Props) {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    if (!dialog.current) return;
    dialog.current.showModal();
    return addVoice(dialog.current);
  }, []);
  const body = useScrollStop<HTMLDivElement>();
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape closes too
    <dialog
      ref={dialog}
      class="dialog"
      data-wide={wide}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("page.close")} onClick={close} />
      </header>
      {useContext(Urgent)}
      <div ref={body} class="dialog-body">
        {children}
      </div>
    </dialog>
  );
}
