import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameModule } from "../board/contract";
import { stored } from "./storage";

export const THEMES = ["system", "light", "dark"] as const;

/** The least number of seconds before a bot's move. */
export const PACES = { slow: 2, normal: 1.1, fast: 0.3 } as const;

export interface Settings {
  /** Null follows the browser. */
  language: string | null;
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** Whether keys of one character act anywhere on the page. */
  shortcuts: boolean;
  pace: keyof typeof PACES;
  name: string;
  switches: Record<string, boolean>;
}

export const USUAL: Settings = {
  language: null,
  theme: "system",
  sound: true,
  shortcuts: true,
  pace: "normal",
  name: "",
  switches: {},
};

export const settings = stored("omino.settings.1", USUAL, (found) => ({
  ...found,
  theme: THEMES.includes(found.theme) ? found.theme : USUAL.theme,
  pace: Object.hasOwn(PACES, found.pace) ? found.pace : USUAL.pace,
  name: typeof found.name === "string" ? found.name : USUAL.name,
  switches: { ...found.switches },
}));

export function changeSettings(change: Partial<Settings>): void {
  settings.update((old) => ({ ...old, ...change }));
}

/** The switches that the games declare. */
export const Switches = createContext<GameModule["switches"]>([]);

export function useSwitch(key: string): boolean {
  const declared = useContext(Switches).find((candidate) => candidate.key === key);
  return settings.use().switches[key] ?? declared?.initial ?? false;
}

export function setSwitch(key: string, on: boolean): void {
  changeSettings({ switches: { ...settings.get().switches, [key]: on } });
}
