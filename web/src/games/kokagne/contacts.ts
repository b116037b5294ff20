/** Where a tile meets the others, as the rules tell it: in a move's effects, or in its refusal. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { momentOf } from "../../board/moment";
import type { Message } from "../../shell/i18n/format";
import { type Covered, notation, overlaps, sharedEdges } from "./geometry";
import { type Contact, type Effect, ofKind, type Placement, type Props } from "./types";

/** Places that the pointer only sweeps over are not asked about. */
const REST_MS = 40;

export function contactsIn(effects?: Effect[], refusal?: Message | null): Contact[] | null {
  const refused = refusal?.values.contacts;
  return refused ? JSON.parse(`${refused}`) : (ofKind("laid", effects)[0]?.contacts ?? null);
}

/** Undefined until the answer comes, and null if there was none. */
export function useContacts(props: Props, placement: Placement | undefined, covered: Covered) {
  const answers = useMemo(() => new Map<string, Contact[] | null>(), [momentOf(props)]);
  const [, redraw] = useState({});
  const touches = placement && !overlaps(placement, covered) && sharedEdges(placement, covered) > 0;
  const move = touches ? notation(placement) : null;
  const told = move === null ? [] : contactsIn(props.moves[move]);
  useEffect(() => {
    if (move === null || told || answers.get(move)) return;
    const timer = setTimeout(async () => {
      answers.set(move, contactsIn([], await props.explain(move)));
      redraw({});
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [move, answers]);
  return told ?? answers.get(move ?? "");
}
