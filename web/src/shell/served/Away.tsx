import "./away.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import icon from "../../../public/icon.svg";
import { useStatus } from "../../transport/status";
import { Button } from "../../ui/Button";
import { settings } from "../settings";
import { awayWords } from "./words";

const GRACE_MS = 1000;
/** A board stays in sight through a restart or a tunnel, and says itself that the link is lost. */
const BOARD_GRACE_MS = 20_000;

/** Covers the page while the server is away. What lies under it is kept as it was. */
export function Away() {
  const away = useStatus().state === "away";
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!away) return setShown(false);
    const grace = document.querySelector(".stage") ? BOARD_GRACE_MS : GRACE_MS;
    const timer = setTimeout(() => setShown(true), grace);
    return () => clearTimeout(timer);
  }, [away]);
  return shown ? <Cover onClose={() => setShown(false)} /> : null;
}

function Cover({ onClose }: { onClose(): void }) {
  const words = awayWords([settings.get().language, ...navigator.languages]);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="away"
      lang={words.language}
      aria-label={words.title}
      onClose={onClose}
    >
      <img src={`data:image/svg+xml,${encodeURIComponent(icon)}`} alt="" />
      <h1>{words.title}</h1>
      <p>{words.help}</p>
      <Button onClick={() => dialog.current?.close()}>{words.close}</Button>
    </dialog>
  );
}
