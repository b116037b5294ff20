import type { Narrator } from "../../../board/narrator";
import type { Values } from "../../../shell/i18n/format";
import type { Words } from "../../../shell/i18n/words";
import { FILES, halves, isLine, LINES } from "../geometry";
import { after, pawnAt, type Scene } from "../scene";
import type { Effect, Props, Square } from "../types";
import { dashed } from "./choices";
import { gestureOf, shiftTerms } from "./gesture";

export function squareName(scene: Scene, square: Square, { t }: Words): string {
  const pawn = pawnAt(scene, square);
  const name = t("page.kuixomino.square", { square, count: scene.values[square] ?? 0 });
  return pawn ? `${name}, ${t("page.kuixomino.square.pawn", { seat: pawn.seat })}` : name;
}

export function narrate(table: Props, scene: Scene, words: Words): Narrator<Effect> {
  const { view, toMove } = table;
  const { t, say } = words;
  const tell = (key: string, values?: Values) => t(`page.kuixomino.words.${key}`, values);
  const domino = ({ values }: Scene, square: Square) =>
    halves(square)
      .map((half) => values[half])
      .join("–");
  const contents = (shown: Scene, lock: string) => {
    const squares = isLine(lock)
      ? [..."ace"].map((file) => file + lock)
      : LINES.map((line) => lock.charAt(0) + line);
    return squares.map((square) => domino(shown, square)).join(", ");
  };

  const act = (move: string): string => {
    const { squares, lands, flips, digits } = gestureOf(move, toMove ?? 0);
    const [square = "", target = ""] = squares;
    if (lands) {
      const terms = shiftTerms(move);
      const shift = t(`page.kuixomino.arrow.${terms.strip}`, terms);
      return tell(flips ? "shift.flipped" : "shift", { shift });
    }
    if (digits) return tell("swap", { domino: dashed(digits), old: domino(scene, square), square });
    if (move === "pass") return tell("pass");
    if (move.endsWith("-out")) return tell("exit", { square });
    const count = scene.values[target || square] ?? 0;
    if (!target) return tell("place", { square, count });
    return tell(view.phase === "retreat" ? "retreat" : "step", { square, target, count });
  };

  return {
    offer(move, effects) {
      const [first, ...rest] = effects;
      const result =
        first?.kind === "shifted"
          ? [tell("becomes", { dominoes: contents(after(scene, effects), first.lock) })]
          : [];
      return [act(move), ...result, ...rest.map(({ message }) => say(message))].join(" ");
    },
    report(played) {
      const detail = (effect: Effect): string[] => {
        if (effect.kind === "swapped") return [tell("swapped", { square: effect.squares[0] })];
        if (effect.kind !== "shifted") return [];
        const way = isLine(effect.lock) ? [tell("slid", shiftTerms(played.move))] : [];
        // The scene is the present one, which a later move may have changed again.
        const latest = played === table.log.at(-1);
        return latest ? [...way, tell("now", { dominoes: contents(scene, effect.lock) })] : way;
      };
      return played.effects.flatMap((effect) => [say(effect.message), ...detail(effect)]).join(" ");
    },
    mark: (square) => square,
    summary: () => [
      ...view.pawns.map((squares, seat) =>
        tell("side", {
          seat,
          count: squares.length,
          squares: squares.join(", "),
          out: t("page.kuixomino.out", {
            count: view.exited[seat] ?? 0,
            needed: view.options.pawns_to_win,
          }),
          line: seat === 0 ? 6 : 1,
        }),
      ),
      ...(view.lock
        ? [
            t(`kuixomino.terminal.locked.${isLine(view.lock) ? "line" : "column"}`, {
              lock: view.lock,
            }),
          ]
        : []),
      ...(view.shifted ?? []).flatMap((did, seat) =>
        did && toMove !== null ? t("page.kuixomino.shifted", { seat }) : [],
      ),
    ],
    rows: () =>
      LINES.map((line) => {
        const squares = FILES.map((file) => squareName(scene, file + line, words));
        return tell("line", { line, squares: squares.join(t("page.words.separator")) });
      }),
    notation: tell("notation"),
    keys: [
      [t("page.key.arrows"), tell("key.arrows")],
      [t("page.key.enter"), tell("key.enter")],
      [t("page.key.tab"), tell("key.tab")],
      ["F", t("page.kuixomino.flip.lifted")],
      [t("page.key.escape"), t("page.kuixomino.cancel")],
    ],
  };
}
