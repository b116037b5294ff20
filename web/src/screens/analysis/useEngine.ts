import { useEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../shell/i18n/format";
import { Failure } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { type Line, study } from "../study/line";

/** The server keeps nothing, so each search begins again, with more time than the last. */
const SEARCH_SECONDS = [0.2, 0.6, 2, 6, 15, 30];
/** The others must be asked for, since they would keep the next moment waiting. */
const UNASKED = 4;
/** A search cannot be called off, so none is begun for a moment that is only passed through. */
const SETTLE_MS = 150;
const RETRY_MS = 3000;

export type Analysis = Schemas["Analysis"];

interface Thought {
  analysis: Analysis | null;
  /** How many of the searches are done. */
  searches: number;
  /** How many are wanted. */
  wanted: number;
}

const NO_THOUGHT: Thought = { analysis: null, searches: 0, wanted: UNASKED };

export type Engine = ReturnType<typeof useEngine>;

/** Thinks longer and longer about the end of a line, while `running` and the tab is in sight. */
export function useEngine(line: Line | null, running: boolean) {
  const key = line ? line.moves.join() : null;
  const thoughts = useRef(new Map<string | null, Thought>()).current;
  // A quick search and a long one may be on their way, and never more.
  const lanes = useRef([Promise.resolve(), Promise.resolve()]).current;
  const [, redraw] = useState({});
  const [failure, setFailure] = useState<Message | null>(null);
  const visible = useVisible();
  const thought = thoughts.get(key) ?? NO_THOUGHT;
  const { analysis, searches } = thought;
  const seconds = SEARCH_SECONDS.slice(0, thought.wanted)[searches];

  useEffect(() => {
    setFailure(null);
    if (!line || !running || !visible || seconds === undefined) return;
    let wanted = true;
    const search = async () => {
      if (!wanted) return;
      try {
        const began = performance.now();
        const found = await study<Analysis>("analysis", { ...line, seconds });
        const early = performance.now() - began < 1000 * seconds;
        const exhausted = early && found.nodes === analysis?.nodes;
        thoughts.set(key, {
          ...thought,
          // On a busy server, more time can mean fewer nodes.
          analysis: analysis && analysis.nodes > found.nodes ? analysis : found,
          searches: exhausted ? SEARCH_SECONDS.length : searches + 1,
        });
        redraw({});
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (wanted) setFailure(error.reason);
        if (error.status === 0 || error.status >= 429) setTimeout(queue, RETRY_MS);
      }
    };
    const lane = seconds < 1 ? 0 : 1;
    const queue = () => {
      lanes[lane] = Promise.resolve(lanes[lane]).then(search);
    };
    const timer = setTimeout(queue, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key, running, visible, seconds]);

  const deepen = () => {
    thoughts.set(key, { ...thought, wanted: SEARCH_SECONDS.length });
    redraw({});
  };
  const done = seconds === undefined;
  return {
    analysis,
    failure,
    done,
    deepen: done && searches < SEARCH_SECONDS.length ? deepen : null,
  };
}

function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const follow = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return visible;
}
