import { navigate } from "../../shell/router";
import { PACES, settings } from "../../shell/settings";
import type { Game } from "../../shell/site";
import { HERE, openTable, usualPlan } from "../setup/plan";
import type { Position } from "./line";

export interface Challenge {
  /** What every other seat plays at, or `HERE` for people on this device. */
  level: string;
  /** The person's name, unless he has given one before. */
  name: string;
  /** By seat, for people who share this device. */
  names?: string[] | undefined;
  /** Without it, a fresh deal with the usual options. */
  position?: Position | undefined;
  /** By default, the game's fewest. */
  players?: number | undefined;
  /** The person's. By default, the first. */
  seat?: number | undefined;
}

/** Opens a table, and goes there. Throws a `Failure` if it is refused. */
export async function playOn(game: Game, challenge: Challenge): Promise<void> {
  const { level, name, position, players = game.seats[0] ?? 0, seat = 0 } = challenge;
  const { name: known, pace } = settings.get();
  const seats = Array.from({ length: players }, (_, at) => ({
    who: at === seat ? HERE : level,
    name: (level === HERE && challenge.names?.[at]) || known || name,
  }));
  const plan = {
    ...usualPlan(game, ""),
    seats,
    hints: true,
    ...(position && { position, options: {} }),
  };
  navigate(`/t/${await openTable(game.name, plan, PACES[pace])}`);
}
