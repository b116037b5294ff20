import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { fileUrl } from "./addresses";
import { useWords } from "./i18n/words";
import { SettingsDialog } from "./SettingsDialog";

/** Where a screen belongs, if not to the home page. Its link then takes the logo's place. */
export const WayBack = createContext<{ path: string; label: string } | null>(null);

interface Props {
  /** Stands after the logo, in place of the site's name. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

export function TopBar({ heading, children }: Props) {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const back = useContext(WayBack);
  return (
    <header class="bar">
      {back ? (
        <a class="icon-button quiet" href={back.path} aria-label={back.label} title={back.label}>
          <Icon name="back" />
        </a>
      ) : (
        <a class="logo" href="/" aria-label={t("page.home")}>
          <img src={fileUrl("icon.svg")} alt="" />
          {!heading && "Omino"}
        </a>
      )}
      <div class="bar-heading">{heading}</div>
      {children}
      <IconButton icon="settings" label={t("page.settings")} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}

/** A scrolling page under the bar. */
export function Page({ kind, children }: { kind: string; children: ComponentChildren }) {
  return (
    <>
      <TopBar />
      <main class={`page ${kind}`}>{children}</main>
    </>
  );
}
