import { useState } from "preact/hooks";
import type { PanelProps } from "../../../screens/real/contract";
import { Bench, useUnfinished } from "../../../screens/real/parts";
import { IconButton } from "../../../ui/IconButton";
import { notation, overlaps } from "../geometry";
import type { Placement } from "../types";
import { Colours, isBegun, isWhole, painted, uncoloured } from "./Colours";
import type { Draft } from "./draft";
import { Felt, type Laying, Nudges, pressKey, Whereabouts } from "./Laying";
import { useCursor } from "./useCursor";
import { useEditorWords } from "./words";

/** The tiles as they lie, in any order and unjudged: for joining a game, or mending a mistake. */
export function TablePanel({ draft, onChange, onUnfinished }: PanelProps<Draft>) {
  const { t, word } = useEditorWords();
  /** The tile that the cursor has lifted. It stays in the draft until it is put down elsewhere. */
  const [source, setSource] = useState<{ text: string; table: string[] } | null>(null);
  const lifted = source?.table === draft.table ? source.text : null;
  const table = draft.table.filter((text) => text !== lifted);
  const cursor = useCursor(table, draft.shape, draft.table.join());
  const { placement, covered, whole } = cursor;
  const begun = isBegun(placement.tile);
  const altered = lifted ? notation(placement) !== lifted : begun;
  const blocked = whole && overlaps(placement, covered);
  useUnfinished(onUnfinished, altered ? "page.kokagne.editor.unfinished" : null);

  const cancel = () => {
    setSource(null);
    cursor.cancel();
  };
  const lay = (laid: Placement) => {
    const text = notation(laid);
    const after = lifted
      ? draft.table.map((old) => (old === lifted ? text : old))
      : [...table, text];
    onChange({ ...draft, table: after });
    cancel();
  };
  const remove = () => lifted && onChange({ ...draft, table });
  const laying: Laying = {
    ...cursor,
    cancel,
    lay: whole && !blocked ? () => lay(placement) : undefined,
    point(cell) {
      const found = !altered && cursor.under(cell);
      if (found) setSource({ text: notation(found), table: draft.table });
      cursor.aim(found || cell);
    },
    paint(colour) {
      const next = { ...placement, tile: painted(placement.tile, colour) };
      if (!whole && isWhole(next.tile) && !overlaps(next, covered)) lay(next);
      else cursor.paint(colour);
    },
  };
  const onKey = (key: string) => (key === "Delete" ? remove() !== null : pressKey(laying, key));

  const instruction = () => {
    if (whole) return word(blocked ? "covers" : "lifted");
    if (begun) return word("go_on", { count: uncoloured(placement.tile) });
    return word(table.length ? "laid" : "table.help", { count: table.length });
  };
  const prompt = (
    <span>
      <Whereabouts {...cursor} />
      {instruction()}
    </span>
  );
  const picture = (
    <Felt laying={laying} drawn={{ ghost: { placement, legal: !!laying.lay, runs: [] } }}>
      {lifted && <IconButton icon="trash" label={word("remove")} onClick={remove} />}
      {(begun || lifted) && <IconButton icon="close" label={t("page.cancel")} onClick={cancel} />}
    </Felt>
  );
  return (
    <Bench {...{ picture, prompt, onKey }} mood={blocked ? "bad" : undefined}>
      <Colours onPaint={laying.paint} />
      <Nudges laying={laying} />
    </Bench>
  );
}
