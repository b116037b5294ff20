import { useWords } from "../../../shell/i18n/words";
import { TilePicture } from "../art/Komino";
import { handTiles } from "../handTiles";
import { describe } from "../labels";
import type { Tile } from "../types";

/** What can still come: the tiles of the other hands, of every reserve, and those left out. */
export function Unseen({ tiles }: { tiles: Tile[] }) {
  const { t } = useWords();
  const title = t("page.kokagne.unseen.count", { count: tiles.length });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="kk-unseen" aria-label={title} tabIndex={0}>
      <p>{title}</p>
      <ul>
        {handTiles(tiles).map(({ id, name }) => (
          <li key={id}>
            <span role="img" aria-label={describe(name, t)}>
              <TilePicture tile={name} cell={1.1} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A tile with a question mark, in the manner of the shell's icons. */
export function UnseenIcon() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <rect x={4.5} y={2} width={15} height={20} rx={3} />
      <path d="M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 17h.01" />
    </svg>
  );
}
