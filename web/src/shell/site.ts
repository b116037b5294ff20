/** What this server offers, joined to the boards that the page has. */
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Effect, GameModule } from "../board/contract";
import type { GameInfo, Meta } from "../transport/types";

export type Game = GameInfo & GameModule<unknown, Effect>;

export interface Site extends Meta {
  games: Game[];
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("The site is used before it is loaded");
  return site;
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Omino` : "Omino";
  }, [title]);
}
