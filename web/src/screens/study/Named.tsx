import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Player, Seating } from "../../board/seating";
import { useWords } from "../../shell/i18n/words";
import { type Site, useSite } from "../../shell/site";
import { seatNames } from "../table/players";

/** The bots that are no level, and so play only in a terminal or a program. */
const BASELINES = ["random", "greedy"];

/** The bot that a record means by a name, or else `human`. */
export function kindOf(name: string, { levels, games }: Site): string {
  const kind = name.trim().toLowerCase();
  const steps = games.flatMap(({ ladder }) => ladder.map(({ level }) => level));
  return [...levels, ...steps, ...BASELINES].includes(kind) ? kind : "human";
}

/** They are called as at a table. Seats without a name are numbered. */
export function usePlayers(count: number, names: string[] | undefined): Player[] {
  const { t, language } = useWords();
  const site = useSite();
  return useMemo(() => {
    const seats = Array.from({ length: count }, (_, seat) => {
      const name = names?.[seat] || t("core.player", { number: seat + 1 });
      return { name, kind: kindOf(name, site) };
    });
    return seatNames({ seats }, t).map(
      (name): Player => ({ name, bot: false, remark: null, connected: null, clock: null }),
    );
  }, [count, JSON.stringify(names), language]);
}

/** Within it, `useWords` calls the seats by these names. */
export function Named(props: { names: string[] | undefined; children: ComponentChildren }) {
  const players = usePlayers(props.names?.length ?? 0, props.names);
  const seating = useMemo(
    () => ({ players, seat: null, toMove: null, shared: false, idle: "" }),
    [players],
  );
  return <Seating.Provider value={seating}>{props.children}</Seating.Provider>;
}
