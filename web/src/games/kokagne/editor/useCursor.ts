/** A cursor in the shape of a tile, which is brought to where a real one lies, and coloured. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  boxOf,
  type Covered,
  coveredBy,
  overlaps,
  type Point,
  readPlacement,
  rotated,
  sizeOf,
} from "../geometry";
import { framed } from "../table/camera";
import { useCamera } from "../table/useCamera";
import type { Placement, Tile } from "../types";
import { isWhole, painted, rubbed } from "./Colours";

const blanked = (tile: Tile): Tile => tile.replace(/\w/g, "?");

/** An empty cursor at the first free place beside a tile, where the next one most often lies. */
function beside(laid: Placement, covered: Covered): Placement {
  const { width, height } = sizeOf(laid.tile);
  const cursor = { ...laid, tile: blanked(laid.tile) };
  while (overlaps(cursor, covered)) cursor[width > height ? "y" : "x"] += 1;
  return cursor;
}

export type Cursor = ReturnType<typeof useCursor>;

/** It starts afresh whenever `moment` changes. */
export function useCursor(table: string[], shape: Tile, moment: string) {
  const placements = useMemo(() => table.map(readPlacement), [table.join()]);
  const covered = useMemo(() => coveredBy(placements), [placements]);
  const [aimed, setAimed] = useState<{ moment: string; placement: Placement; moved: boolean }>();
  const held = aimed?.moment === moment ? aimed : undefined;
  const placement =
    held?.placement ?? beside({ x: 0, y: 0, ...placements.at(-1), tile: shape }, covered);
  const { tile } = placement;
  const lens = useCamera(framed([...placements, placement], tile), true);
  const cancel = () => {
    setAimed(undefined);
    lens.endCloseUp();
  };
  useLayoutEffect(cancel, [moment]);

  const aim = (part: Partial<Placement>) => {
    const next = { ...placement, ...part };
    const moved = "x" in part;
    setAimed({ moment, placement: next, moved: moved || !!held?.moved });
    if (moved) lens.closeUpOn(boxOf(next));
  };
  return {
    placements,
    covered,
    lens,
    placement,
    whole: isWhole(tile),
    /** Whether the player has said where it lies. */
    moved: !!held?.moved,
    aim,
    cancel,
    under: (cell: Point) => placements.find((each) => coveredBy([each]).has(`${cell.x},${cell.y}`)),
    step: (dx: number, dy: number) => aim({ x: placement.x + dx, y: placement.y + dy }),
    paint: (colour: string) => aim({ tile: painted(tile, colour) }),
    rub: () => aim({ tile: rubbed(tile) }),
    rotate() {
      const colours = tile.match(/\w/g) ?? [];
      aim({
        tile: isWhole(tile) ? rotated(tile) : colours.reduce(painted, blanked(rotated(tile))),
      });
    },
  };
}
