import type { Game } from "../../shell/site";
import type { Sight } from "./line";

interface Props {
  game: Game;
  sight: Pick<Sight, "effects" | "to_move">;
  /** A legal move of the seat to move. */
  move: string;
}

/** A move that has not been played, as the move list would show it. Its notation can be heard. */
export function MoveName({ game, sight, move }: Props) {
  const effects = sight.effects[move];
  if (!effects) return <>{move}</>;
  return (
    <>
      <game.MoveLabel played={{ ply: 0, seat: sight.to_move ?? 0, move, effects }} />
      <span class="unseen"> ({move})</span>
    </>
  );
}
