import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { centre, dominoCentre, exitSlot, LINES, lineOf, type Point } from "../geometry";
import { dominoAt, dominoesOf, type Scene, type SceneDomino, type ScenePawn } from "../scene";
import type { Square } from "../types";
import { Domino } from "./Domino";
import { Glide, JOURNEY } from "./Glide";
import { Pawn, PawnOutline } from "./Pawn";

interface Props {
  scene: Scene;
  near: number;
  /** The lines to draw, for a diagram that needs only a few. */
  lines?: string[];
  /** The pawn that the player has picked up, and where he holds it if he is dragging. */
  picked?: Square | null;
  heldAt?: Point | null;
  /** The pawns that invite a move. */
  ringed?: Square[];
  /** Marks that lie on the dominoes and under the pawns. */
  children?: ComponentChildren;
}

export function Pieces(props: Props) {
  const { scene, near, lines = LINES, picked, heldAt, ringed = [], children } = props;
  const settled = useRef(false);
  useEffect(() => {
    settled.current = true;
  }, []);

  const { uppermost, flying } = useLifted(scene);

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
        scale={out ? 0.48 : at === picked ? 1.08 : 1}
        held={Boolean(held)}
        lands={settled.current}
      >
        <g data-pawn={id} data-at={at}>
          {!out && (at === picked || ringed.includes(at)) && (
            <g transform="translate(0 -3) scale(1.13 1.2)">
              <PawnOutline seat={seat} class="kx-ring" />
            </g>
          )}
          <Pawn seat={seat} value={out ? 0 : scene.values[at]} />
        </g>
      </Glide>
    );
  };

  const dominoes = dominoesOf(scene).filter(({ square }) => lines.includes(lineOf(square)));
  const pawns = scene.pawns.filter(({ at }) =>
    typeof at === "number" ? lines === LINES : lines.includes(lineOf(at)),
  );
  const top = dominoes.filter(({ id }) => id === uppermost).map(domino);
  return (
    <g>
      {[
        ...dominoes.filter(({ id }) => id !== uppermost).map(domino),
        ...(flying ? [] : top),
        <g key="marks">{children}</g>,
        ...pawns.filter(({ at }) => at !== picked).map(pawn),
        ...(flying ? top : []),
        ...pawns.filter(({ at }) => at === picked).map(pawn),
      ]}
    </g>
  );
}

/**
 * The domino last lifted passes above everything while it travels. It stays above the other
 * dominoes afterwards, for its way back when a preview is dropped.
 */
function useLifted(scene: Scene) {
  const uppermost = useRef<string | null>(null);
  if (scene.lifted) uppermost.current = dominoAt(scene, scene.lifted).id;
  const journey = scene.lifted && `${uppermost.current} to ${scene.lifted}`;
  const [ended, end] = useState(journey);
  useEffect(() => {
    const timer = setTimeout(() => end(journey), journey ? JOURNEY.duration : 0);
    return () => clearTimeout(timer);
  }, [journey]);
  return { uppermost: uppermost.current, flying: journey !== null && journey !== ended };
}
