import { Avatar } from "../../board/Avatar";
import { useWords } from "../../shell/i18n/words";
import { useAnnouncement } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { useFocusOnShow } from "../../ui/focus";

/** Stands in for a hand while the device is passed. */
export function Curtain({ seat, onLift }: { seat: number; onLift(): void }) {
  const { t, name } = useWords();
  const cover = useFocusOnShow<HTMLDivElement>();
  useAnnouncement(t("page.curtain", { seat }));
  return (
    <div ref={cover} class="curtain" data-seat={seat}>
      <p>
        <Avatar seat={seat} name={name(seat)} bot={false} />
        {t("page.curtain", { seat })}
      </p>
      <Button icon="eye" look="primary" onClick={onLift}>
        {t("page.curtain.lift")}
      </Button>
    </div>
  );
}
