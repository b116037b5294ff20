import { backToFront, Komino } from "../art/Komino";
import { Contacts, Outline, RunLight } from "../art/marks";
import { boxAround, centreOf, grown, notation, readPlacement, type Size } from "../geometry";
import type { Contact } from "../types";
import figures from "./figures.json";

/** A test plays each of these through the rules, so that none can say what is not so. */
export type FigureName = keyof typeof figures;

/** A table and the tile just laid on it, with either its contacts or its runs. */
export function Scene({ name, show }: { name: FigureName; show: "contacts" | "runs" }) {
  const figure = figures[name];
  const { table, move, refused, runs } = figure;
  const [old, laid] = [table.map(readPlacement), readPlacement(move)];
  return (
    <>
      {backToFront([...old, laid]).map((placement) => (
        <Komino key={notation(placement)} {...placement} />
      ))}
      <Outline placement={laid} kind={refused ? "refused" : "new"} />
      {show === "contacts" && "contacts" in figure ? (
        <Contacts contacts={figure.contacts as Contact[]} />
      ) : (
        runs.map(({ cells }) => (
          <RunLight key={cells.join(" ")} cells={cells.map(([x = 0, y = 0]) => [x, y])} />
        ))
      )}
    </>
  );
}

/** Diagrams that stand side by side share a frame, so that their cells are of one size. */
export function Diagram(props: { name: FigureName; show: "contacts" | "runs"; frame: Size }) {
  const { table, move } = figures[props.name];
  const { x, y } = centreOf(boxAround([...table, move].map(readPlacement)));
  const box = grown(
    { x: x - props.frame.width / 2, y: y - props.frame.height / 2, ...props.frame },
    0.2,
  );
  return (
    <svg viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden="true">
      <Scene name={props.name} show={props.show} />
    </svg>
  );
}
