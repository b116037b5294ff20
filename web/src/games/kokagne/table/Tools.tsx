import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../../shell/i18n/words";
import { setSwitch, useSwitch } from "../../../shell/settings";
import { Icon } from "../../../ui/Icon";
import type { Tile } from "../types";
import { Unseen, UnseenIcon } from "./Unseen";
import type { Lens } from "./useCamera";

export const SHOW_PLACES = "kokagne.show_places";
const ZOOM_STEP = 1.4;

interface Props {
  lens: Lens;
  /** Whether there are places to look for. */
  placing: boolean;
  unseen: Tile[];
  /** More buttons. */
  children: ComponentChildren;
}

/** The buttons at the foot of the table. */
export function Tools({ lens, placing, unseen, children }: Props) {
  const { t } = useWords();
  const showing = useSwitch(SHOW_PLACES);
  const [listing, setListing] = useState(false);
  const tool = (word: string, onClick: () => void, look = "") => {
    const label = t(`page.kokagne.${word}`);
    return { class: `icon-button ${look}`, title: label, "aria-label": label, onClick };
  };
  return (
    <div class="kk-tools">
      {placing && (
        <button
          type="button"
          class="button kk-show"
          title={t("page.kokagne.show_places")}
          aria-pressed={showing}
          onClick={() => setSwitch(SHOW_PLACES, !showing)}
        >
          <Icon name={showing ? "check" : "eye"} />
          <span>{t("page.kokagne.show_places")}</span>
        </button>
      )}
      {children}
      <button type="button" {...tool("unseen", () => setListing(!listing))} aria-expanded={listing}>
        {listing ? <Icon name="close" /> : <UnseenIcon />}
      </button>
      {listing && <Unseen tiles={unseen} />}
      <button type="button" {...tool("zoom_out", () => lens.zoomBy(1 / ZOOM_STEP), "kk-zoom")}>
        <Icon name="minus" />
      </button>
      <button type="button" {...tool("zoom_in", () => lens.zoomBy(ZOOM_STEP), "kk-zoom")}>
        <Icon name="plus" />
      </button>
      <button type="button" {...tool("recentre", lens.recentre, lens.fitting ? "" : "primary")}>
        <Icon name="recentre" />
      </button>
    </div>
  );
}
