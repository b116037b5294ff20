/** One puzzle being solved. The server judges each try, and this page paces the replies. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Message, message } from "../../shell/i18n/format";
import { reasonOf, request } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { noteAid, noteShown, noteSolved } from "./notebook";

export type Puzzle = Schemas["Puzzle"];
type Progress = Schemas["PuzzleProgress"];

const PATIENCE_MS = 60_000;
const BEAT_MS = 750;

export interface Attempt {
  name: string;
  puzzle: Puzzle;
  stage: "open" | "waiting" | "failed" | "solved" | "showing" | "shown";
  /** On the board now. */
  moves: string[];
  /** The last moment at which the goal was still in reach. */
  sound: { moves: string[]; progress: Progress };
  reason: Message | null;
  /** 1 once the hint has said where to look, and 2 once it has shown the move. */
  hints: number;
}

function begin(name: string, puzzle: Puzzle): Attempt {
  const { progress } = puzzle;
  const start = { name, puzzle, moves: [], sound: { moves: [], progress } };
  return { ...start, stage: "open", reason: progress.reason, hints: 0 };
}

const beat = () => new Promise((resolve) => setTimeout(resolve, BEAT_MS));

export function useAttemptAt(game: string, name: string) {
  const [kept, setKept] = useState<Attempt | null>(null);
  const [failure, setFailure] = useState<Message | null>(null);
  const [loads, setLoads] = useState(0);
  const attempt = kept?.name === name ? kept : null;
  const path = `/api/puzzles/${game}/${encodeURIComponent(name)}`;
  // Rises when another puzzle is opened, which silences whatever the last one had under way.
  const epoch = useRef(0);

  useEffect(() => {
    const mine = epoch.current;
    setKept(null);
    setFailure(null);
    request<Puzzle>("GET", path, { patienceMs: PATIENCE_MS }).then(
      (puzzle) => mine === epoch.current && setKept(begin(name, puzzle)),
      (error) => mine === epoch.current && setFailure(reasonOf(error)),
    );
    return () => {
      epoch.current += 1;
    };
  }, [path, loads]);

  const mine = epoch.current;
  const change = (part: Partial<Attempt>) => {
    if (mine === epoch.current) setKept((last) => last && { ...last, ...part });
  };
  const unroll = async (from: string[], more: string[], first: Promise<unknown>) => {
    for (const at of more.keys()) {
      await (at ? beat() : first);
      change({ moves: [...from, ...more.slice(0, at + 1)] });
    }
  };

  const play = async (move: string): Promise<Message | null> => {
    if (attempt?.stage !== "open") return null;
    const tried = [...attempt.moves, move];
    const pause = beat();
    change({ stage: "waiting", moves: tried, reason: null, hints: 0 });
    try {
      const body = { moves: tried };
      const progress = await request<Progress>("POST", path, { body, patienceMs: PATIENCE_MS });
      const { status, reason, replies } = progress;
      if (status === "failed") noteAid(game, name);
      if (status === "solved") noteSolved(game, name);
      await unroll(tried, replies, pause);
      change({ stage: status, reason });
      if (status === "open") change({ sound: { moves: [...tried, ...replies], progress } });
    } catch (error) {
      change({ stage: "open", moves: attempt.moves, reason: reasonOf(error) });
    }
    return null;
  };

  const retry = () => {
    if (!attempt) return;
    const { moves, progress } = attempt.sound;
    change({ stage: "open", moves, reason: progress.reason });
  };

  const hint = () => {
    if (!attempt) return;
    const { moves, progress } = attempt.sound;
    const hints = attempt.hints + 1;
    const reason = hints > 1 ? message("page.puzzles.hint.move") : progress.hint;
    noteAid(game, name);
    change({ stage: "open", moves, hints, reason });
  };

  const reveal = async () => {
    if (!attempt) return;
    const { moves, progress } = attempt.sound;
    noteShown(game, name);
    change({ stage: "showing", moves, reason: null, hints: 0 });
    await unroll(moves, progress.line, beat());
    change({ stage: "shown", reason: message("page.puzzles.shown.line") });
  };

  const restart = () => (attempt ? setKept(begin(name, attempt.puzzle)) : setLoads(loads + 1));

  return { attempt, failure, play, retry, hint, reveal, restart };
}
