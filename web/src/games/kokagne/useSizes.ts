import { useSite } from "../../shell/site";

/** The rules' figures that no view holds. */
export function useSizes() {
  const game = useSite().games.find(({ name }) => name === "kokagne");
  if (!game?.sizes.hand) throw new Error("Kokagne is shown on a site that lacks it");
  return { fullHand: game.sizes.hand, seats: game.seats };
}
