/** The plan on the set-up screen. This tab keeps it while the player is away on another screen. */

import { useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { trimAddress } from "../../shell/router";
import { settings } from "../../shell/settings";
import type { Game } from "../../shell/site";
import { storedInTab } from "../../shell/storage";
import type { Values } from "../rules/options";
import { botsOf } from "../table/players";
import { isPerson, lastSeats, type Plan, type Seat, usualPlan } from "./plan";

const plans = storedInTab<Record<string, Plan>>("omino.setup.1", {});

export function usePlan(game: Game): [Plan, (part: Partial<Plan>) => void] {
  const { name } = useWords();
  const bots = botsOf(game);
  const [first] = useState(() => {
    const usual = usualPlan(game, settings.get().name);
    const last = lastSeats(game.name, bots);
    // A name that was never typed, such as "Player 2", stays a placeholder.
    const isTyped = (seat: Seat) => !last?.some((_, at) => name(at) === seat.name);
    const seats = last?.map((seat) => (isTyped(seat) ? seat : { ...seat, name: "" }));
    const withOwnBot = usual.seats.map((seat) =>
      isPerson(seat) ? seat : { ...seat, who: game.bots[0] ?? seat.who },
    );
    return { ...usual, seats: seats ?? withOwnBot };
  });
  const plan = plans.use()[game.name] ?? first;
  const change = (part: Partial<Plan>) =>
    plans.update((all) => ({ ...all, [game.name]: { ...(all[game.name] ?? first), ...part } }));
  // `?set=ID` chooses one of the player's sets, once: Back must not undo a later choice.
  useLayoutEffect(() => {
    const id = new URLSearchParams(location.search).get("set");
    if (!id || !game.sets) return;
    change({ options: { ...plan.options, [game.sets.option]: id } });
    trimAddress();
  }, []);
  return [plan, change];
}

/** The plan's options, which the rules page and the print screen choose too. */
export function useChosenOptions(game: Game) {
  const [plan, change] = usePlan(game);
  return { game, values: plan.options, onChange: (options: Values) => change({ options }) };
}
