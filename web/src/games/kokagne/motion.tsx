/** What moves when a move arrives: tiles slide onto the table, and gifts fly between players. */
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { TilePicture } from "./art/Komino";
import { boxOf, centreOf, notation, type Point } from "./geometry";
import { toScreen } from "./table/camera";
import type { Lens } from "./table/useCamera";
import { ofKind, type Played, type Tile } from "./types";

const FRESH_MS = 3000;
const SLIDE_MS = 450;
const FLIGHT_MS = 900;
/** How far toward the middle of the table a gift swings, so that neighbours' gifts are seen too. */
const SWING = 0.45;

type Root = RefObject<HTMLElement | null>;

const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function middleOf(root: Root, selector: string): Point | null {
  const element = root.current?.querySelector(selector);
  return element ? centreOf(element.getBoundingClientRect()) : null;
}

/** The moves that arrived in the last few seconds, and have not been taken back. */
export function useFresh(arrivals: Played[], length: number): Played[] {
  const [fresh, setFresh] = useState<Played[]>([]);
  useLayoutEffect(() => {
    setFresh((old) => [...old.filter(({ ply }) => ply < length - arrivals.length), ...arrivals]);
    if (arrivals.length === 0) return;
    setTimeout(() => setFresh((old) => old.filter((one) => !arrivals.includes(one))), FRESH_MS);
  }, [arrivals]);
  return fresh.filter(({ ply }) => ply < length);
}

/** Another player's tile comes from his chip. One's own is already there, as the ghost. */
export function useSlidingIn(root: Root, lens: Lens, arrivals: Played[], seat: number | null) {
  useLayoutEffect(() => {
    const frame = lens.surface.current?.getBoundingClientRect();
    if (!frame || still()) return;
    for (const laid of arrivals.flatMap(({ effects }) => ofKind("laid", effects))) {
      const chip = middleOf(root, `[data-player="${laid.seat}"]`);
      if (!chip || laid.seat === seat) continue;
      const to = toScreen(lens.camera, centreOf(boxOf(laid)));
      const x = (chip.x - frame.x - to.x) / lens.camera.k;
      const y = (chip.y - frame.y - to.y) / lens.camera.k;
      root.current
        ?.querySelector(`.kk-laid[data-placement="${notation(laid)}"]`)
        ?.animate([{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }], {
          duration: SLIDE_MS,
          easing: "cubic-bezier(0.2, 0.7, 0.3, 1)",
        });
    }
  }, [arrivals]);
}

interface FlightProps {
  root: Root;
  sample: Tile;
  /** Selectors. */
  from: string;
  to: string;
}

function Flight({ root, sample, from, to }: FlightProps) {
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const [start, table, end] = [from, ".kk-surface", to].map((part) => middleOf(root, part));
    const frame = root.current?.getBoundingClientRect();
    if (!start || !table || !end || !frame || still()) return;
    const between = (axis: keyof Point) =>
      (1 - SWING) * ((start[axis] + end[axis]) / 2) + SWING * table[axis];
    const at = ({ x, y }: Point, scale: number, turn: number) =>
      `translate(${x - frame.x}px, ${y - frame.y}px) scale(${scale}) rotate(${turn}deg)`;
    element.current?.animate(
      [
        { transform: at(start, 0.5, -25), opacity: 1, easing: "ease-out" },
        { transform: at({ x: between("x"), y: between("y") }, 1.1, 0), easing: "ease-in" },
        { transform: at(end, 0.4, 25), opacity: 1 },
      ],
      FLIGHT_MS,
    );
  }, []);
  return (
    <span ref={element} class="kk-flight">
      <TilePicture tile={sample} cell={1.5} faceDown />
    </span>
  );
}

export function Flights(props: { root: Root; sample: Tile; fresh: Played[]; seat: number | null }) {
  const { root, sample, fresh, seat } = props;
  return (
    <div class="kk-flights" aria-hidden="true">
      {fresh.flatMap(({ ply, effects }) =>
        ofKind("gave", effects).map((gift) => {
          const rack = gift.source === "reserve" ? ".kk-reserve" : ".kk-hand";
          const from = gift.seat === seat ? rack : `[data-player="${gift.seat}"]`;
          const to = gift.receiver === seat ? ".kk-reserve" : `[data-player="${gift.receiver}"]`;
          return <Flight key={ply} root={root} sample={sample} from={from} to={to} />;
        }),
      )}
    </div>
  );
}
