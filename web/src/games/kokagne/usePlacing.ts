import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { momentOf } from "../../board/moment";
import { useAdviceAsked } from "../../board/useAdviceAsked";
import type { Mover } from "../../board/useMove";
import { message } from "../../shell/i18n/format";
import { useContacts } from "./contacts";
import {
  boxOf,
  type Covered,
  centreOf,
  distance,
  notation,
  type Point,
  rotated,
  rotations,
} from "./geometry";
import type { HandTile } from "./handTiles";
import { centredOn, type Pointer, snapToPlaces, snapToTiles } from "./snap";
import type { Ghost } from "./table/Table";
import type { Lens } from "./table/useCamera";
import { ofKind, type Placement, type Props, type Tile } from "./types";

export interface Picked {
  id: string;
  /** As the player has turned it. */
  tile: Tile;
}

interface Aim {
  point: Point;
  /** The keyboard steps from cell to cell, and is never snapped. */
  by: Pointer | "keys";
  placement: Placement;
}

interface Surroundings {
  hand: HandTile[];
  covered: Covered;
  legal: Placement[];
  /** Whether the player has asked to see the legal places. */
  showing: boolean;
  lens: Lens;
  mover: Mover;
}

export type Placing = ReturnType<typeof usePlacing>;

/** Picking a tile, turning it, aiming it and laying it. It can be picked before one's turn. */
export function usePlacing(props: Props, surroundings: Surroundings) {
  const { moves, log, seat, view, advice } = props;
  const { hand, covered, legal, showing, lens, mover } = surroundings;
  const active = legal.length > 0;
  /** On a bare table every legal move has the same corner. */
  const origin = covered.size ? undefined : legal[0];
  const [chosen, setChosen] = useState<Picked | null>(null);
  const [aimed, setAimed] = useState<Aim | null>(null);
  const [tried, setTried] = useState<Placement | null>(null);
  const sending = useRef(false);

  const picked = hand.some(({ id }) => id === chosen?.id) ? chosen : null;
  const aim = active && picked ? aimed : null;
  const isLegal = (placement: Placement) => notation(placement) in moves;
  const placesFor = (tile: Tile) => {
    const ways = rotations(tile);
    return legal.filter((place) => ways.includes(place.tile));
  };

  const lift = () => {
    setAimed(null);
    lens.endCloseUp();
  };
  const pick = (tile: Picked | null) => {
    setChosen(tile);
    setTried(null);
    lift();
    mover.clear();
  };
  useAdviceAsked(advice, () => pick(null));
  const ownMoves = log.filter((played) => played.seat === seat).length;
  useLayoutEffect(() => setChosen(null), [seat, ownMoves]);
  useLayoutEffect(() => {
    setTried(null);
    lift();
  }, [momentOf({ seat, log, view })]);

  const snapped = (tile: Tile, point: Point, by: Aim["by"], mayTurn: boolean): Placement => {
    if (origin) return { ...origin, tile };
    if (by === "keys") return centredOn(tile, point);
    const shown = showing ? placesFor(tile).filter((way) => mayTurn || way.tile === tile) : [];
    return snapToPlaces(tile, point, by, shown) ?? snapToTiles(tile, point, by, covered);
  };

  /** Moves the ghost. A refusal stays to be read while the mouse wanders on. */
  const aimAt = (point: Point, by: Aim["by"], tile = picked?.tile, mayTurn = true) => {
    if (!active || !tile || sending.current) return null;
    const placement = snapped(tile, point, by, mayTurn);
    setAimed({ point, by, placement });
    if (by !== "mouse" || isLegal(placement)) mover.clear();
    return placement;
  };

  /** Leaves the ghost to be looked at, and says why if it may not lie there. */
  const preview = (placement: Placement) => {
    lens.closeUpOn(boxOf(placement));
    setTried(placement);
    if (!isLegal(placement)) void mover.why(notation(placement));
  };

  const lay = async (placement: Placement) => {
    if (sending.current) return;
    setTried(placement);
    if (!isLegal(placement)) return mover.why(notation(placement));
    sending.current = true;
    const played = await mover.submit(notation(placement)).finally(() => {
      sending.current = false;
    });
    if (played) return;
    // Back to the hand: left on the table with its runs, it would look as if it had been played.
    setChosen(null);
    setAimed(null);
  };

  const contacts = useContacts(props, aim?.placement, covered);
  const ghost: Ghost | null = aim && {
    placement: aim.placement,
    legal: isLegal(aim.placement),
    runs: ofKind("run", moves[notation(aim.placement)]),
    contacts,
  };
  const lying = picked && { id: picked.id, tile: aim?.placement.tile ?? picked.tile };

  /** The picked tile's, or else the whole hand's. The place of the first tile is no secret. */
  const placesOnShow = (): Placement[] => {
    if (origin) return lying ? [{ ...origin, tile: lying.tile }] : [];
    return showing ? (picked ? placesFor(picked.tile) : legal) : [];
  };

  return {
    active,
    picked: lying,
    ghost,
    aimedBy: aim?.by ?? null,
    refused: tried && mover.refusal && { placement: tried, marks: mover.refusal.marks },
    places: placesOnShow(),
    /** How many places a tile has, when the player has asked to know. */
    countFor: (tile: Tile) => (showing && active && covered.size ? placesFor(tile).length : null),
    aimAt,
    lift,
    hideGhost: () => setAimed(null),
    pick,
    rotate() {
      if (!lying) return;
      const tile = rotated(lying.tile);
      setChosen({ id: lying.id, tile });
      mover.clear();
      const placement = aim && aimAt(aim.point, aim.by, tile, false);
      if (placement && aim.by === "finger") preview(placement);
    },
    /** A click lays the tile there. A finger only previews it. */
    drop(point: Point, by: Pointer, tile = picked?.tile) {
      if (active && !tile) {
        setTried(null);
        return mover.refuse(message("page.kokagne.pick_first"));
      }
      // A click takes the ghost as it is seen, even if aiming anew would turn it.
      const seen = aim?.by === "mouse" && by === "mouse" && distance(aim.point, point) < 0.2;
      const placement = seen ? aim.placement : aimAt(point, by, tile);
      if (placement) void (by === "mouse" ? lay(placement) : preview(placement));
    },
    step(dx: number, dy: number, start: Point) {
      if (!lying) return;
      const from = aim?.by === "keys" ? aim.point : aim ? centreOf(boxOf(aim.placement)) : start;
      const placement = aimAt({ x: from.x + dx, y: from.y + dy }, "keys", lying.tile);
      if (placement) lens.closeUpOn(boxOf(placement));
    },
    confirm: () => void (aim && lay(aim.placement)),
  };
}
