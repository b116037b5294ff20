import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../shell/i18n/format";
import { PACES, settings } from "../../shell/settings";
import { reasonOf, request } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { useSight } from "../study/useSight";
import { finish } from "./progress";

export type Lesson = Schemas["Lesson"];
type Progress = Schemas["LessonProgress"];

const LEARNER = 0;
const PATIENCE_MS = 60_000;

/** One go at a lesson. The server judges each move, and the replies are then shown one by one. */
export function useLesson(game: string, { name, start }: Lesson) {
  const ask = (moves: string[]) =>
    request<Progress>("POST", `/api/lessons/${game}/${name}`, {
      body: { moves },
      patienceMs: PATIENCE_MS,
    });
  const first = useLoaded(name, () => ask([]));
  const [played, setPlayed] = useState<{ own: string[]; progress: Progress } | null>(null);
  const [ply, setPly] = useState(0);
  const { own, progress } = played ?? { own: [], progress: first };
  const line = progress?.moves ?? [];
  const { seen, fresh, failure } = useSight({ start, moves: line.slice(0, ply) }, LEARNER);

  const replying = ply < line.length;
  useEffect(() => {
    if (!replying || !fresh) return;
    const timer = setTimeout(() => setPly(ply + 1), 1000 * PACES[settings.get().pace]);
    return () => clearTimeout(timer);
  }, [replying, fresh, ply]);

  const play = async (move: string): Promise<Message | null> => {
    try {
      const next = await ask([...own, move]);
      if (next.missed) return next.missed;
      if (next.show === null) finish(game, name);
      setPlayed({ own: [...own, move], progress: next });
      setPly(ply + 1);
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  };
  /** Null until the board has caught up with it. */
  const settled = fresh && !replying ? progress : null;
  return { seen, failure, replying, settled, step: own.length, play };
}
