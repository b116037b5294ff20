import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { InWords } from "../../board/InWords";
import { momentOf } from "../../board/moment";
import { useArrivals } from "../../board/useArrivals";
import { useMove } from "../../board/useMove";
import { useWords } from "../../shell/i18n/words";
import { useSwitch } from "../../shell/settings";
import { readAdvice } from "./advice";
import { TilePicture } from "./art/Komino";
import { boxAround, coveredBy, isPlacement, type Point, readPlacement } from "./geometry";
import { Hand } from "./Hand";
import { handTiles } from "./handTiles";
import { Instruction } from "./Instruction";
import { describe } from "./labels";
import { Flights, useFresh, useSlidingIn } from "./motion";
import { cellWords, ghostWords, narrate } from "./narrator";
import { Players } from "./Players";
import { framed } from "./table/camera";
import { Table } from "./table/Table";
import { SHOW_PLACES, Tools } from "./table/Tools";
import { type Lens, useCamera } from "./table/useCamera";
import { effectsOf, ofKind, type Placement, type Props, type Tile } from "./types";
import { useGestures } from "./useGestures";
import { useGiving } from "./useGiving";
import { useKeys } from "./useKeys";
import { usePlacing } from "./usePlacing";
import { useSizes } from "./useSizes";
import "./board.css";

export function Board(props: Props) {
  const { view, seat, shared, toMove, moves, log, recent } = props;
  const words = useWords();
  const { fullHand } = useSizes();
  const root = useRef<HTMLDivElement>(null);
  const placements = useMemo(() => view.table.map(readPlacement), [view.table.join()]);
  const covered = useMemo(() => coveredBy(placements), [placements]);
  const hand = handTiles(view.hand ?? []);
  const sample = view.unseen[0] ?? view.hand?.[0] ?? "";
  const legal = useMemo(() => Object.keys(moves).filter(isPlacement).map(readPlacement), [moves]);
  const showing = useSwitch(SHOW_PLACES);

  const advised = readAdvice(props.advice);
  const pointed = advised.cells.map((cell) => ({ tile: "?", ...cell }));
  const shown = [...placements, ...(showing ? legal : []), ...(placements.length ? pointed : [])];
  const explained = Boolean(props.advice) && Object.keys(moves).length === 0;
  const lens = useCamera(framed(shown, sample), explained);
  const mover = useMove(props);
  const placing = usePlacing(props, { hand, covered, legal, showing, lens, mover });
  const giving = useGiving(props, hand, mover);
  const gestures = useGestures(placing, lens);
  const extent = boxAround(placements.length ? placements : [{ tile: "?", x: 0, y: 0 }]);
  const keys = useKeys({ hand, extent, lens, placing, giving });
  useNewTable(view.table, lens.recentre);
  useAdviceInSight(pointed, lens, momentOf(props));
  const { cursor } = keys;
  const marked = advised.cells.some(({ x, y }) => x === cursor?.x && y === cursor.y);
  const underKeys = cursor
    ? cellWords(cursor, covered, marked, words)
    : placing.ghost && placing.aimedBy === "keys"
      ? ghostWords(placing.ghost, covered, words)
      : keys.inUse && placing.picked && describe(placing.picked.tile, words.t);

  const arrivals = useArrivals(log, seat);
  const fresh = useFresh(arrivals, log.length);
  useSlidingIn(root, lens, arrivals, seat);
  // The last tile's runs stay lit for as long as their gifts are being given.
  const lasting = view.phase === "gift" || toMove === null;
  const lastLaid = log.filter(({ move }) => isPlacement(move)).at(-1);
  const lit = lasting || fresh.some(({ ply }) => ply === lastLaid?.ply);

  return (
    <div
      ref={root}
      class="kk-board"
      data-watching={view.hand === null && !shared}
      data-shared={shared}
      data-acting={Object.keys(moves).length > 0}
      data-ply={log.length}
    >
      <Players
        view={view}
        recent={recent}
        giving={giving}
        touch={gestures.touch}
        advised={advised.seats}
      />
      <Table
        lens={lens}
        placements={placements}
        covered={covered}
        recent={ofKind("laid", effectsOf(recent))}
        scored={lit && advised.cells.length === 0 ? ofKind("run", lastLaid?.effects) : []}
        naming={!(placing.active && (placing.picked || showing)) && pointed.length === 0}
        places={placing.places}
        ghost={placing.ghost}
        refused={placing.refused}
        advised={advised}
        cursor={cursor}
      >
        {placements.length === 0 && toMove !== null && !placing.picked && pointed.length === 0 && (
          <Aim />
        )}
        <Tools lens={lens} placing={placing.active && placements.length > 0} unseen={view.unseen}>
          <InWords table={props} narrator={narrate(props, covered, fullHand, words)} />
        </Tools>
        <p class="unseen kk-under-keys" aria-live="assertive" aria-atomic="true">
          {underKeys}
        </p>
      </Table>
      <Instruction
        placing={placing}
        giving={giving}
        mover={mover}
        mustPass={view.phase === "place" && "pass" in moves}
        keys={keys.inUse}
        passAdvised={advised.pass}
        firstTile={placements.length === 0}
        touch={gestures.touch}
      />
      {view.hand && seat !== null && (
        <Hand
          hand={hand}
          reserve={view.reserve_sizes[seat] ?? 0}
          sample={sample}
          placing={placing}
          giving={giving}
          gestures={gestures}
          advised={advised}
        />
      )}
      <Flights root={root} sample={sample} fresh={fresh} seat={seat} />
      {gestures.carried && placing.picked && (
        <Carried
          root={root.current}
          at={gestures.carried}
          tile={placing.picked.tile}
          cell={lens.camera.k}
        />
      )}
    </div>
  );
}

/** A study may jump to quite another table, of which the old framing could show nothing. */
function useNewTable(table: string[], recentre: () => void): void {
  const before = useRef(table);
  useLayoutEffect(() => {
    if (before.current.some((placement, index) => table[index] !== placement)) recentre();
    before.current = table;
  }, [table]);
}

/** It must come after whatever else moves the camera when the position changes. */
function useAdviceInSight(pointed: Placement[], lens: Lens, moment: string): void {
  const marks = JSON.stringify(pointed);
  useLayoutEffect(() => {
    if (pointed.length === 0 || lens.size.width === 0) return;
    lens.show(boxAround(pointed));
    return lens.endCloseUp;
  }, [marks, moment, lens.size.width > 0]);
}

/** The game in two sentences, on the felt while it is bare. */
function Aim() {
  const { t } = useWords();
  return (
    <p class="kk-aim">
      <strong>{t("page.kokagne.aim")}</strong>
      {t("page.kokagne.aim.how")}
    </p>
  );
}

/** The tile on its way from the rack to the table, at the size that it will have there. */
function Carried(props: { root: HTMLElement | null; at: Point; tile: Tile; cell: number }) {
  const { root, at, tile, cell } = props;
  const frame = root?.getBoundingClientRect() ?? { x: 0, y: 0 };
  const style = { left: `${at.x - frame.x}px`, top: `${at.y - frame.y}px`, fontSize: `${cell}px` };
  return (
    <span class="kk-carried" style={style}>
      <TilePicture tile={tile} cell={1} />
    </span>
  );
}
