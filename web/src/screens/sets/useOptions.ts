import type { Game } from "../../shell/site";
import type { Setting } from "../setup/plan";
import { useSavedSets } from "./saved";

interface Option<T> {
  name: string;
  default: T;
  choices: unknown[] | null;
}

/**
 * The value of each option on a form, as it is `shown` and as it is `sent`. One of the player's
 * sets is chosen by its id and sent as its tiles. If it has been deleted, the usual set stands in.
 */
export function useOptions<T extends Setting>(
  game: Game,
  options: Option<T>[],
  chosen: Record<string, T>,
) {
  const sets = useSavedSets(game.name);
  const shown: Record<string, T> = {};
  const sent: Record<string, Setting> = {};
  for (const { name, choices, default: usual } of options) {
    const value = chosen[name] ?? usual;
    const isSet = name === game.sets?.option && !choices?.includes(value);
    const own = isSet ? sets.find(({ id }) => id === value) : undefined;
    shown[name] = isSet && !own ? usual : value;
    sent[name] = own?.tiles ?? shown[name];
  }
  return { shown, sent };
}
