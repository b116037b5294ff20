import { useWords } from "../../../shell/i18n/words";
import { DominoIcon } from "../art/Domino";
import { dashed, turned } from "./choices";
import { useFinger } from "./useHand";
import type { Intent } from "./useIntent";

interface Props {
  reserve: string[];
  near: number;
  /** Whether the player is choosing his exit bonus. */
  open: boolean;
  intent: Intent;
  /** The move that the coach shows. */
  advised: string | null;
}

export function Reserve({ reserve, near, open, intent, advised }: Props) {
  const { t } = useWords();
  const finger = useFinger();
  const asSeen = (digits: string) => (near === 0 ? digits : turned(digits));
  const choice = (digits: string) => {
    const held = [digits, turned(digits)].find((way) => way === intent.spare);
    return (
      <button
        type="button"
        aria-label={dashed(digits)}
        aria-pressed={held !== undefined}
        data-spare={digits}
        onClick={() => intent.pressSpare(asSeen(digits))}
      >
        <DominoIcon digits={held ? asSeen(held) : digits} />
      </button>
    );
  };
  if (reserve.length === 0 && !open) return null;
  return (
    <section class="kx-reserve" data-open={open} aria-label={t("page.kuixomino.reserve")}>
      <p class="kx-caption" aria-hidden="true">
        {t("page.kuixomino.reserve")}
      </p>
      <ul>
        {reserve.map((digits) => (
          <li
            key={digits}
            data-advised={[digits, turned(digits)].includes(advised?.split("=")[1] ?? "")}
          >
            {open ? (
              choice(digits)
            ) : (
              <div role="img" aria-label={dashed(digits)}>
                <DominoIcon digits={digits} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {open && (
        <button
          type="button"
          class="button"
          data-move="pass"
          data-advised={advised === "pass"}
          aria-pressed={intent.staged === "pass"}
          onPointerDown={finger.notice}
          onClick={(event) => intent.propose("pass", finger.careful(event))}
        >
          {t("page.kuixomino.decline")}
        </button>
      )}
    </section>
  );
}
