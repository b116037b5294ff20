/** The pieces to draw, each with an identity that lasts, so that it can slide. */
import { fileOf, halves, SQUARES } from "./geometry";
import type { Effect, Layout, Square } from "./types";

export interface ScenePawn {
  id: string;
  seat: number;
  /** A square, or its rank among those of its side that are out. */
  at: Square | number;
}

export interface Scene {
  values: Record<Square, number>;
  pawns: ScenePawn[];
  lock: string | null;
  /** A square of the domino that was just lifted, and so passes above the others. */
  lifted: Square | null;
}

export interface SceneDomino {
  id: string;
  square: Square;
  values: [number, number];
}

/** `history` is every effect that led here: a pawn is known by the square where it began. */
export function sceneOf(layout: Layout, history: Effect[] = []): Scene {
  const digits = layout.lines.join("").replaceAll(" ", "");
  const pawns = layout.pawns.flatMap((squares, seat) => {
    const exits = history.flatMap((effect, index) =>
      effect.kind === "exited" && effect.seat === seat
        ? [firstSquare(effect.origin, history.slice(0, index))]
        : [],
    );
    const count = layout.exited[seat] ?? 0;
    const out = Array.from({ length: count }, (_, at) => {
      return { id: `${seat}${exits[at - count + exits.length] ?? at}`, seat, at };
    });
    return [
      ...out,
      ...squares.map((at) => ({ id: `${seat}${firstSquare(at, history)}`, seat, at })),
    ];
  });
  const last = history.at(-1);
  return {
    values: Object.fromEntries(SQUARES.map((square, index) => [square, Number(digits[index])])),
    pawns,
    lock: layout.lock,
    lifted: last?.kind === "shifted" ? (last.slides[0]?.[1] ?? null) : null,
  };
}

function firstSquare(square: Square, history: Effect[]): Square {
  return history.reduceRight((at, effect) => {
    if (effect.kind === "shifted") return effect.slides.find(([, to]) => to === at)?.[0] ?? at;
    return "target" in effect && effect.target === at ? effect.origin : at;
  }, square);
}

/** Where an effect carries the half domino on a square. */
export function carried(square: Square, effect: Effect): Square {
  if (effect.kind !== "shifted") return square;
  return effect.slides.find(([from]) => from === square)?.[1] ?? square;
}

/** The scene as a move would leave it. */
export function after(scene: Scene, effects: Effect[]): Scene {
  return effects.reduce(apply, { ...scene, lifted: null });
}

function apply(scene: Scene, effect: Effect): Scene {
  const moving = (from: Square, at: Square | number): Scene => ({
    ...scene,
    pawns: scene.pawns.map((pawn) => (pawn.at === from ? { ...pawn, at } : pawn)),
  });
  switch (effect.kind) {
    case "placed": {
      const { seat, square } = effect;
      return { ...scene, pawns: [...scene.pawns, { id: `${seat}${square}`, seat, at: square }] };
    }
    case "stepped":
    case "retreated":
      return moving(effect.origin, effect.target);
    case "exited": {
      const out = scene.pawns.filter(
        ({ seat, at }) => seat === effect.seat && typeof at === "number",
      );
      return moving(effect.origin, out.length);
    }
    case "shifted":
      return {
        values: Object.fromEntries(
          Object.entries(scene.values).map(([square, value]) => [carried(square, effect), value]),
        ),
        pawns: scene.pawns.map((pawn) =>
          typeof pawn.at === "number" ? pawn : { ...pawn, at: carried(pawn.at, effect) },
        ),
        lock: effect.lock,
        lifted: effect.slides[0]?.[1] ?? null,
      };
    case "swapped": {
      const [left, right] = effect.squares;
      const laid = { [left]: Number(effect.new[0]), [right]: Number(effect.new[1]) };
      return { ...scene, values: { ...scene.values, ...laid }, lifted: left };
    }
    default:
      return scene;
  }
}

export function dominoAt(scene: Scene, square: Square): SceneDomino {
  const [left = 0, right = 0] = halves(square).map((half) => scene.values[half]);
  return { id: [left, right].sort().join(""), square, values: [left, right] };
}

export function dominoesOf(scene: Scene): SceneDomino[] {
  return SQUARES.filter((square) => fileOf(square) % 2 === 0).map((at) => dominoAt(scene, at));
}

export function pawnAt(scene: Scene, square: Square): ScenePawn | undefined {
  return scene.pawns.find((pawn) => pawn.at === square);
}
