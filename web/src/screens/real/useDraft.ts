/** The draft of each game, kept by the browser, with the steps that led to it. */
import { useMemo, useState } from "preact/hooks";
import { stored } from "../../shell/storage";
import type { Position } from "../study/line";
import { isObject } from "../study/shapes";
import type { Editor } from "./contract";

const MOST_STEPS = 100;

export interface Work {
  draft: unknown;
  /** The pasted or played position that the draft shows, which may hold more. An edit drops it. */
  exact: Position | null;
}

const shelf = stored<Record<string, unknown>>("omino.real.2", {});
const formerShelf = stored<Record<string, unknown>>("omino.real.1", {});

export function useDraft(game: string, editor: Editor<unknown, unknown>) {
  const read = (kept: unknown, former = false): Work[] => {
    if (!isObject(kept) || !isObject(kept.draft)) return [];
    const exact = isObject(kept.exact) && kept.exact.game === game ? kept.exact : null;
    const draft = former ? editor.upgraded(kept.draft, exact) : kept.draft;
    return editor.isDraft(draft) ? [{ draft, exact }] : [];
  };
  const kept = shelf.use()[game];
  const readAll = () =>
    Array.isArray(kept) ? kept.flatMap((step) => read(step)) : read(formerShelf.get()[game], true);
  const works = useMemo(readAll, [kept]);
  const work = works.at(-1) ?? { draft: editor.blank, exact: null };
  const past = works.slice(0, -1);
  const [future, setFuture] = useState<Work[]>([]);
  const go = (steps: Work[], future: Work[]) => {
    shelf.update((all) => ({ ...all, [game]: steps.slice(-MOST_STEPS - 1) }));
    setFuture(future);
  };
  const next = future.at(-1);
  return {
    work,
    change(changed: Work) {
      if (JSON.stringify(changed) !== JSON.stringify(work)) go([...past, work, changed], []);
    },
    undo: past.length ? () => go(past, [...future, work]) : undefined,
    redo: next && (() => go([...past, work, next], future.slice(0, -1))),
  };
}
