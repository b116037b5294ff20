/** How what a file brings joins what this browser has. Nothing that is here is lost. */
import { isObject } from "../../screens/study/shapes";
import { USUAL } from "../settings";

type Merge = (here: unknown, brought: unknown) => unknown;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Joins two objects key by key. */
function byKey(merge: (here: unknown, brought: unknown, key: string) => unknown): Merge {
  return (here, brought) => {
    if (!isObject(here) || !isObject(brought)) return here ?? brought;
    const joined = Object.entries(brought).map(([key, value]) => [
      key,
      Object.hasOwn(here, key) ? merge(here[key], value, key) : value,
    ]);
    return { ...here, ...Object.fromEntries(joined) };
  };
}

/** What is here comes last, and so stays the latest. */
const union: Merge = (here, brought) => {
  const known = new Set(listed(here).map((item) => JSON.stringify(item)));
  return [...listed(brought).filter((item) => !known.has(JSON.stringify(item))), ...listed(here)];
};

const keepHere: Merge = (here, brought) => here ?? brought;

/** A set that has been changed on both devices is kept in both forms. */
const sets: Merge = (here, brought) => {
  const all = listed(here).filter(isObject);
  for (let set of listed(brought).filter(isObject)) {
    const twin = () => all.find(({ id }) => id === set.id);
    while (twin() && !same(twin(), set)) set = { ...set, id: `${set.id}-2` };
    if (!twin()) all.push(set);
  }
  return all;
};

const notebook = byKey((here, brought, key) => {
  if (key === "solved" || key === "streak")
    return Math.max(Number(here) || 0, Number(brought) || 0);
  return Array.isArray(here) ? union(here, brought) : here;
});

const MERGES: Record<string, Merge> = {
  "omino.settings.1": byKey((here, brought, key) => {
    if (key === "switches") return byKey(keepHere)(here, brought);
    return here === USUAL[key as keyof typeof USUAL] ? brought : here;
  }),
  "omino.tables.1": byKey(
    byKey((here, brought, key) => {
      if (key === "offered") return here || brought;
      return key === "seats" ? byKey(keepHere)(here, brought) : keepHere(here, brought);
    }),
  ),
  "omino.games.1": byKey(byKey(keepHere)),
  "omino.even.1": byKey(byKey(keepHere)),
  "omino.sets.1": byKey(sets),
  "omino.set-drafts.1": byKey(sets),
  "omino.lessons.1": byKey(union),
  "omino.puzzles.1": byKey(notebook),
  // The real table that is brought lies behind the one here, where Undo reaches it.
  "omino.real.2": byKey(union),
};

export function merged(name: string, here: object, brought: object): object {
  return (MERGES[name] ?? byKey(keepHere))(here, brought) as object;
}
