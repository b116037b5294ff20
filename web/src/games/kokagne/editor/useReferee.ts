import { useState } from "preact/hooks";
import { useFollowed } from "../../../screens/real/useFollowed";
import { contactsIn } from "../contacts";
import { boxOf, notation } from "../geometry";
import { type Effect, ofKind, type Placement, type Tile } from "../types";
import { isBegun } from "./Colours";
import type { Laying } from "./Laying";
import type { Bookkeeping } from "./useBooks";
import { useCursor } from "./useCursor";
import { useEditorWords } from "./words";

/** The verdict on the tile being entered, or on an older one that has been tapped. */
export function useReferee(keeping: Bookkeeping, table: string[], shape: Tile, placing: boolean) {
  const { t, say, word } = useEditorWords();
  const cursor = useCursor(table, shape, keeping.moment);
  /** A tapped tile is shown until anything else happens. */
  const [tapped, setTapped] = useState<{ laid: Placement; during: string }>();
  const during = `${keeping.moment} ${notation(cursor.placement)}`;
  const older = tapped?.during === during ? tapped.laid : null;
  const placement = older ?? cursor.placement;
  const move = notation(placement);
  const before = older ? table.slice(0, table.indexOf(move)) : undefined;
  const asked = older || (placing && cursor.whole) ? keeping.trial(move, before) : null;
  const { followed, refusal, delayed } = useFollowed(asked, keeping.rulings);
  const effects = followed?.effects as Effect[] | undefined;
  const runs = ofKind("run", effects);

  const laying: Laying = {
    ...cursor,
    lay: followed && !older ? () => keeping.tell(move) : undefined,
    cancel() {
      setTapped(undefined);
      cursor.cancel();
    },
    point(cell) {
      const laid = !isBegun(cursor.placement.tile) && cursor.under(cell);
      setTapped(laid ? { laid, during } : undefined);
      if (laid) cursor.lens.closeUpOn(boxOf(laid));
      else if (placing) cursor.aim(cell);
    },
  };
  const earnings = () => {
    const names = runs.map((run) => run.name);
    const counted = [...new Set(names)].map((name) =>
      t("page.kokagne.label.runs", {
        run: `page.kokagne.run.${name}`,
        count: names.filter((other) => other === name).length,
      }),
    );
    const count = runs.reduce((sum, run) => sum + run.gifts, 0);
    return word("earns", { count, runs: counted.join(", ") });
  };
  // A tile is not blamed for lying where the cursor happened to be.
  const refused = refusal && (older || cursor.moved) ? refusal : null;
  const ruling = followed ? earnings() : refused && `${word("illegal")} ${say(refused)}`;
  const lead = before ? `${word("older", { number: before.length + 1 })} ` : "";
  return {
    laying,
    older: !!older,
    delayed,
    verdict: ruling
      ? { text: lead + ruling, mood: followed ? ("good" as const) : ("bad" as const) }
      : null,
    ghost: { placement, legal: !!followed, runs, contacts: contactsIn(effects, refused) },
    refused: refused && { placement, marks: refused.marks },
  };
}
