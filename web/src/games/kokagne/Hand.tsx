import { useWords } from "../../shell/i18n/words";
import type { Advised } from "./advice";
import { Komino, KominoBack } from "./art/Komino";
import { rotated, sizeOf } from "./geometry";
import type { HandTile } from "./handTiles";
import { describe } from "./labels";
import type { Tile } from "./types";
import type { Gestures } from "./useGestures";
import { type Giving, RESERVE } from "./useGiving";
import type { Placing } from "./usePlacing";

interface Props {
  hand: HandTile[];
  reserve: number;
  /** Any tile of the set, lying flat, for the shape of those that are face down. */
  sample: Tile;
  placing: Placing;
  giving: Giving;
  gestures: Gestures;
  advised: Advised;
}

const MOST_LAYERS = 3;

/** A square around the tile, so that its cells keep their size as it turns. */
function frameOf(tile: Tile): string {
  const { width, height } = sizeOf(tile);
  const side = Math.max(width, height, 2.1 * Math.min(width, height));
  return `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
}

/** The player's rack: his hand standing up, and his reserve face down. */
export function Hand({ hand, reserve, sample, placing, giving, gestures, advised }: Props) {
  const { t } = useWords();
  const inReserve = giving.active ? giving.reserve : reserve;
  const standing = rotated(sample);

  return (
    <fieldset class="kk-hand" aria-label={t("page.kokagne.hand")}>
      {hand.map(({ id, name, tile }) => {
        const picked = !giving.active && placing.picked?.id === id ? placing.picked : null;
        const lying = picked?.tile ?? tile;
        const places = placing.countFor(name);
        const label = describe(lying, t);
        return (
          <button
            key={id}
            type="button"
            class="kk-slot"
            data-name={name}
            data-tile={lying}
            data-advised={advised.tiles.includes(name)}
            data-turning={!!picked}
            data-out={!!picked && !!(gestures.carried ?? placing.ghost)}
            data-given={giving.active && !giving.opening && !giving.mayGive(id)}
            disabled={giving.active && !giving.mayGive(id)}
            aria-pressed={!!picked || giving.source === id}
            onPointerDown={(event) => giving.active || gestures.pressTile(event, { id, tile })}
            onClick={(event) =>
              giving.active ? giving.choose(id) : gestures.clickTile(event, { id, tile })
            }
          >
            <svg
              key={lying}
              viewBox={frameOf(lying)}
              aria-hidden="true"
              data-turned={lying !== tile}
            >
              <Komino tile={lying} />
            </svg>
            <span class="unseen">
              {places === null ? label : `${label} ${t("page.kokagne.places", { count: places })}`}
            </span>
            {places !== null && (
              <span aria-hidden="true" class="kk-badge" data-none={places === 0}>
                {places}
              </span>
            )}
          </button>
        );
      })}
      <button
        type="button"
        class="kk-slot kk-reserve"
        data-advised={advised.reserve}
        disabled={!giving.active || inReserve === 0}
        aria-pressed={giving.source === RESERVE}
        onClick={() => giving.choose(RESERVE)}
      >
        <svg viewBox={frameOf(standing)} aria-hidden="true">
          {Array.from({ length: Math.min(inReserve, MOST_LAYERS) }, (_, layer) => (
            <g key={layer} transform={`translate(${0.16 * (1 - layer)} ${0.08 * (1 - layer)})`}>
              <KominoBack tile={standing} />
            </g>
          ))}
        </svg>
        <small>{t("page.kokagne.reserve")}</small> <b>{inReserve}</b>
      </button>
    </fieldset>
  );
}
