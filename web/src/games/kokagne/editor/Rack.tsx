import { useWords } from "../../../shell/i18n/words";
import { TilePicture } from "../art/Komino";
import { describe } from "../labels";
import type { Tile } from "../types";

interface Props {
  tiles: Tile[];
  /** Makes the tiles buttons. */
  onPick?: (tile: Tile) => void;
  picked?: Tile[];
  advised?: Tile[];
}

/** The tiles of one's own hand, to stand in a row of controls. */
export function Rack({ tiles, onPick, picked = [], advised = [] }: Props) {
  const { t } = useWords();
  return tiles.map((tile, at) =>
    onPick ? (
      <button
        key={at}
        type="button"
        class="button kk-held"
        aria-label={describe(tile, t)}
        aria-pressed={picked.includes(tile) && tiles.indexOf(tile) === at}
        data-advised={advised.includes(tile)}
        onClick={() => onPick(tile)}
      >
        <TilePicture tile={tile} cell={1} />
      </button>
    ) : (
      <span key={at} class="kk-held" role="img" aria-label={describe(tile, t)}>
        <TilePicture tile={tile} cell={1} />
      </span>
    ),
  );
}
