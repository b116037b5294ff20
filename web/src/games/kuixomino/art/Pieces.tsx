import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { centre, dominoCentre, exitSlot, LINES, lineOf, type Point } from "../geometry";
import { dominoAt, dominoesOf, type Scene, type SceneDomino, type ScenePawn } from "../scene";
import type { Square } from "../types";
import { Domino } from "./Domino";
import { Glide } from "./Glide";
import { Pawn } from "./Pawn";

interface Props {
  scene: Scene;
  near: number;
  /** The lines to draw, for a diagram that needs only a few. */
  lines?: string[];
  /** The pawn that the player has picked up, and where he holds it if he is dragging. */
  picked?: Square | null;
  heldAt?: Point | null;
  /** Marks that lie on the dominoes and under the pawns. */
  children?: ComponentChildren;
}

export function Pieces({ scene, near, lines = LINES, picked, heldAt, children }: Props) {
  const settled = useRef(false);
  useEffect(() => {
    settled.current = true;
  }, []);

  // It stays above the other dominoes afterwards, for its way back when a preview is dropped.
  const uppermost = useRef<string | null>(null);
  if (scene.lifted) uppermost.current = dominoAt(scene, scene.lifted).id;

  const domino = ({ id, square, values }: SceneDomino) => {
    const [left, right] = near === 0 ? values : [values[1], values[0]];
    return (
      <Glide
        key={id}
        to={dominoCentre(square, near)}
        reversed={left > right}
        lands={settled.current}
      >
        <Domino left={left} right={right} />
      </Glide>
    );
  };
  const pawn = ({ id, seat, at }: ScenePawn) => {
    const out = typeof at === "number";
    const held = at === picked ? heldAt : null;
    return (
      <Glide
        key={`pawn ${id}`}
        to={held ?? (out ? exitSlot(seat, at, near) : centre(at, near))}
        scale={out ? 0.48 : at === picked ? 1.12 : 1}
        held={Boolean(held)}
        lands={settled.current}
      >
        <g data-pawn={id} data-at={at}>
          <Pawn seat={seat} value={out ? 0 : scene.values[at]} />
        </g>
      </Glide>
    );
  };

  const dominoes = dominoesOf(scene).filter(({ square }) => lines.includes(lineOf(square)));
  const pawns = scene.pawns.filter(({ at }) =>
    typeof at === "number" ? lines === LINES : lines.includes(lineOf(at)),
  );
  const top = dominoes.filter(({ id }) => id === uppermost.current).map(domino);
  return (
    <g>
      {[
        ...dominoes.filter(({ id }) => id !== uppermost.current).map(domino),
        ...(scene.lifted ? [] : top),
        <g key="marks">{children}</g>,
        ...pawns.filter(({ at }) => at !== picked).map(pawn),
        ...(scene.lifted ? top : []),
        ...pawns.filter(({ at }) => at === picked).map(pawn),
      ]}
    </g>
  );
}
