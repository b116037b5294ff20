import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../shell/i18n/format";
import { reasonOf } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { type Line, study } from "../study/line";

export type Judged = Schemas["ReviewedMove"];
export type Verdict = Judged["verdict"];
type Piece = Schemas["ReviewPiece"];

/** As in chess, so that a verdict does not rest on colour. */
export const SIGNS: Record<Verdict, string> = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

export const FAULTS: Verdict[] = ["inaccuracy", "mistake", "blunder"];

export interface Review extends Pick<Piece, "shortlist" | "turning_points" | "key_moves"> {
  /** Each seat's, at the start and then after each move that has been judged. */
  chances: number[][];
  moves: Judged[];
  done: boolean;
}

const UNBEGUN: Review = {
  chances: [],
  moves: [],
  shortlist: [],
  turning_points: [],
  key_moves: [],
  done: false,
};

/** Outlives the page, so that a trip to the analysis board does not begin the review again. */
let latest = { key: "", review: UNBEGUN };

/** A game's review, which grows piece by piece. After a failure, `resume` goes on with it. */
export function useReview({ start, moves }: Line) {
  const key = JSON.stringify([start, moves]);
  const [review, setReview] = useState(latest.key === key ? latest.review : UNBEGUN);
  const [failure, setFailure] = useState<Message | null>(null);
  useEffect(() => {
    latest = { key, review };
    if (review.done || failure) return;
    const { shortlist } = review;
    study<Piece>("review", { start, moves, first: review.moves.length, shortlist }).then(
      (piece) => setReview(extended(review, piece)),
      (error) => setFailure(reasonOf(error)),
    );
  }, [review, failure]);
  return { review, failure, resume: () => setFailure(null) };
}

function extended(review: Review, { chances, moves, next, ...chosen }: Piece): Review {
  return {
    ...chosen,
    chances: [...(chances ? [chances] : review.chances), ...moves.map((move) => move.chances)],
    moves: [...review.moves, ...moves],
    done: next === null,
  };
}

/** Another move in the place of one that was played. What the review has said of a move stands. */
export async function judgeInstead(line: Line, played: Judged, move: string): Promise<Judged> {
  if (move === played.move) return played;
  if (move === played.best) return { ...played, move, verdict: "best", reason: played.best_reason };
  const moves = [...line.moves.slice(0, played.ply), move];
  const piece = await study<Piece>("review", { start: line.start, moves, first: played.ply });
  return piece.moves[0] ?? played;
}

/** Where to begin: a player who did not win at his own key move, and others at the first turn. */
export function lead(review: Review, seat: number, won: boolean) {
  const [turn] = review.turning_points;
  const own = review.key_moves[seat] ?? undefined;
  const ply = won ? (turn ?? own) : (own ?? turn);
  if (ply === undefined || !review.done) return null;
  return { ply, label: ply === turn ? "page.review.turning.first" : "page.review.key.go" };
}
