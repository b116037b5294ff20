import { useState } from "preact/hooks";
import type { PanelProps } from "../../../screens/real/contract";
import { Bench, Pad, replaced } from "../../../screens/real/parts";
import { useWords } from "../../../shell/i18n/words";
import { Choice, Select, Toggle } from "../../../ui/fields";
import { PawnIcon } from "../art/Pawn";
import { COLUMNS, FILES, halves, isLine, LINES } from "../geometry";
import type { Square } from "../types";
import { type Draft, PLACES } from "./draft";
import { Sketch, valueOn } from "./Sketch";

const SEATS = [0, 1];

/** The pawns, the exits, the marker and whose turn it is. */
export function Pawns({ game, draft, onChange }: PanelProps<Draft>) {
  const { t, name } = useWords();
  const word = (key: string, values = {}) => t(`page.kuixomino.editor.${key}`, values);
  const { pawns, exited, lock, turn, options, shifted = [false, false] } = draft;
  const [picked, setPicked] = useState(0);
  const perSide = game.sizes.pawns ?? 0;
  const counts = Array.from({ length: perSide + 1 }, (_, count) => count);
  const missing = (seat: number) => perSide - (pawns[seat]?.length ?? 0) - (exited[seat] ?? 0);
  const seat = missing(picked) <= 0 && missing(1 - picked) > 0 ? 1 - picked : picked;
  const ownerOf = (square: Square) => pawns.findIndex((side) => side.includes(square));

  const press = (square: Square) => {
    const owner = ownerOf(square);
    if (owner < 0 && missing(seat) <= 0) return;
    const sides = pawns.map((side, at) =>
      owner < 0 && at === seat ? [...side, square] : side.filter((other) => other !== square),
    );
    setPicked(owner < 0 ? seat : owner);
    onChange({ ...draft, pawns: sides });
  };
  const squares = PLACES.flatMap(halves).map((square) => {
    const [count, owner] = [valueOn(draft, square), ownerOf(square)];
    const label = count === undefined ? square : t("page.kuixomino.square", { square, count });
    return {
      "aria-label": owner < 0 ? label : `${label}, ${word("pawn", { seat: owner })}`,
      onClick: () => press(square),
    };
  });
  const columns = COLUMNS.filter((column) => options.mobile_column || column === lock);
  const locks = [...LINES, ...columns].map(
    (each) => [each, word(isLine(each) ? "line" : "column", { lock: each })] as const,
  );
  const picture = (
    <Sketch draft={draft}>
      <Pad label={word("board")} class="kx-squares" columns={FILES.length} keys={squares} />
    </Sketch>
  );
  const values = { seat, count: missing(seat), line: LINES.at(-seat) ?? "" };
  return (
    <Bench picture={picture} prompt={word(missing(seat) > 0 ? "pawns.put" : "pawns.all", values)}>
      {SEATS.map((side) => (
        <div key={side} class="field">
          <button
            type="button"
            class="button"
            aria-pressed={side === seat}
            onClick={() => setPicked(side)}
          >
            <PawnIcon seat={side} />
            {name(side)}
          </button>
          <Select
            aria-label={word("exited", { seat: side })}
            value={exited[side] ?? 0}
            choices={counts.map((count) => [count, word("out", { count })] as const)}
            onChange={(count) => onChange({ ...draft, exited: replaced(exited, side, count) })}
          />
        </div>
      ))}
      <Choice<string | null>
        label={word("marker")}
        value={lock}
        choices={[[null, word("marker.none")], ...locks]}
        onChange={(lock) => onChange({ ...draft, lock })}
      />
      <Choice
        label={t("page.real.turn")}
        help={word("turn.help")}
        value={turn}
        choices={SEATS.map((side) => [side, name(side)] as const)}
        onChange={(turn) => onChange({ ...draft, turn })}
      />
      {options.single_shifts &&
        SEATS.map((side) => (
          <Toggle
            key={side}
            label={word("shifted", { seat: side })}
            value={shifted[side] ?? false}
            onChange={(did) => onChange({ ...draft, shifted: replaced(shifted, side, did) })}
          />
        ))}
      {options.exit_bonus && exited.some(Boolean) && (
        <Toggle
          label={word("bonus")}
          value={draft.bonus}
          onChange={(bonus) => onChange({ ...draft, bonus })}
        />
      )}
    </Bench>
  );
}
