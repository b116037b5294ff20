import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { keyring } from "../../shell/keyring";
import { IconButton } from "../../ui/IconButton";
import type { Sitting } from "./sitting";

const MOVES = ["server.notice.reissued", "server.notice.reissued_in_club", "server.notice.moved"];

/** Tells the people at this device where they stand: a seat lost or at risk, or none to be had. */
export function Standing({ sitting: { table, held, keys } }: { sitting: Sitting }) {
  const { t } = useWords();
  const [lost, setLost] = useState<number | null>(null);
  const before = useRef(held);
  useEffect(() => {
    const gone = before.current.find((seat) => !held.includes(seat));
    if (gone !== undefined || held.length > before.current.length) setLost(gone ?? null);
    before.current = held;
  }, [held]);

  if (lost !== null) {
    const last = table.notices
      .map(({ message }) => message)
      .filter(({ key, values }) => MOVES.includes(key) && values.seat === lost);
    const how = last.at(-1)?.key.split(".").at(-1) ?? "freed";
    return <Note key={`${lost}${how}`}>{t(`page.standing.${how}`, { seat: lost })}</Note>;
  }
  if (held.length > 0)
    return keyring.lasts() ? null : <Note role="alert">{t("page.seat.unkept")}</Note>;
  const arriving = keys.host || location.hash || table.club;
  return table.status === "playing" && !arriving ? <Note>{t("page.standing.full")}</Note> : null;
}

function Note({
  role = "status",
  children,
}: {
  role?: "status" | "alert";
  children: ComponentChildren;
}) {
  const { t } = useWords();
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <div class="banner">
      <p role={role}>{children}</p>
      <IconButton icon="close" label={t("page.close")} onClick={() => setRead(true)} />
    </div>
  );
}
