import { useLayoutEffect } from "preact/hooks";
import type { Advice } from "./contract";

/** Calls `drop` when advice comes, since a move that the player has begun would hide it. */
export function useAdviceAsked(advice: Advice | null | undefined, drop: () => void): void {
  const request = advice ? (advice.asked ?? JSON.stringify(advice)) : null;
  useLayoutEffect(() => {
    if (request) drop();
  }, [request]);
}
