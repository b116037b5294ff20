import type { Schemas, Table } from "./types";

export type Change = Schemas["Change"];

/** Rebuilds the table from what a lean follower is told: the table once, then its changes. */
export class LeanReader {
  private table: Table | null = null;
  private number = 0;
  /** What each move did when it was last told of. */
  private effects: Table["effects"] = {};

  /** Null if a message has been missed. */
  read(told: Table | Change): Table | null {
    if ("id" in told) {
      this.number = 0;
      this.effects = { ...told.effects };
      this.table = told;
    } else {
      this.number += 1;
      this.table = this.table && told.number === this.number ? this.apply(this.table, told) : null;
    }
    return this.table;
  }

  /** Another seat's table is due. Its first change must not pass for the first of this one. */
  expectAnother(): void {
    if (this.number === 0) this.table = null;
  }

  private apply(table: Table, change: Change): Table {
    const { number, set, view: edits, log, effects: changed, ...progress } = change;
    const view: Record<string, unknown> = { ...table.view };
    for (const [key, value, start, stop] of edits) {
      const list = view[key] as unknown[];
      view[key] =
        start === undefined
          ? value
          : [...list.slice(0, start), ...(value as unknown[]), ...list.slice(stop)];
    }
    Object.assign(this.effects, changed);
    const effects: Table["effects"] = {};
    for (const move of change.legal_moves) {
      const known = this.effects[move];
      if (known) effects[move] = known;
    }
    const kept = change.ply - log.length;
    return {
      ...table,
      ...set,
      ...progress,
      view: view as Table["view"],
      effects,
      moves: [...table.moves.slice(0, kept), ...log.map(({ move }) => move)],
      log: [...table.log.filter(({ ply }) => ply < kept), ...log],
    };
  }
}
