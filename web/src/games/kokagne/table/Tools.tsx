import { useWords } from "../../../i18n/words";
import { setSwitch, useSwitch } from "../../../settings";
import { Icon, type IconName } from "../../../ui/Icon";
import type { Lens } from "./useCamera";

export const SHOW_PLACES = "kokagne.show_places";
const ZOOM_STEP = 1.4;

/** The buttons at the foot of the table. */
export function Tools({ lens, placing }: { lens: Lens; placing: boolean }) {
  const { t } = useWords();
  const showing = useSwitch(SHOW_PLACES);
  const tool = (icon: IconName, word: string, onClick: () => void, more = "") => {
    const label = t(`page.kokagne.${word}`);
    return (
      <button
        type="button"
        class={`icon-button ${more}`}
        title={label}
        aria-label={label}
        onClick={onClick}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="kk-tools">
      {placing && (
        <button
          type="button"
          class="button kk-show"
          aria-pressed={showing}
          onClick={() => setSwitch(SHOW_PLACES, !showing)}
        >
          <Icon name={showing ? "check" : "eye"} />
          {t("page.kokagne.show_places")}
        </button>
      )}
      {tool("minus", "zoom_out", () => lens.zoomBy(1 / ZOOM_STEP), "kk-zoom")}
      {tool("plus", "zoom_in", () => lens.zoomBy(ZOOM_STEP), "kk-zoom")}
      {tool("recentre", "recentre", lens.recentre, lens.fitting ? "" : "primary")}
    </div>
  );
}
