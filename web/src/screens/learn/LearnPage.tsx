import "./learn.css";
import { useState } from "preact/hooks";
import { Guided } from "../../board/Prompt";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { request } from "../../transport/request";
import { useLoaded } from "../../transport/useLoaded";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { RulesPage } from "../rules/RulesPage";
import { FirstGame } from "./FirstGame";
import { LessonScreen } from "./LessonScreen";
import { useFinished } from "./progress";
import { Syllabus } from "./Syllabus";
import type { Lesson } from "./useLesson";

/** The fragment of the screen that follows the lessons. Any other is a lesson's name. */
const FIRST_GAME = "first-game";

export function LearnPage({ game }: { game: Game }) {
  const taught = game.parts.includes("lessons");
  const lessons = useLoaded(taught ? game.name : null, () =>
    request<Lesson[]>("GET", `/api/lessons/${game.name}`),
  );
  if (!taught) return <RulesPage game={game} />;
  return lessons && <Course game={game} lessons={lessons} />;
}

function Course({ game, lessons }: { game: Game; lessons: Lesson[] }) {
  const { t } = useWords();
  const finished = useFinished(game.name);
  const due = lessons.find(({ name, optional }) => !optional && !finished.includes(name));
  const [{ lesson, goes }, setAt] = useState(() => {
    const asked = location.hash.slice(1);
    const named = lessons.find(({ name }) => name === asked);
    return { lesson: asked === FIRST_GAME ? undefined : (named ?? due), goes: 0 };
  });
  const [listing, setListing] = useState(false);

  const open = (next?: Lesson) => {
    history.replaceState(null, "", `#${next?.name ?? FIRST_GAME}`);
    setAt({ lesson: next, goes: goes + 1 });
    setListing(false);
    scrollTo(0, 0);
  };
  const syllabus = <Syllabus {...{ lessons, finished }} current={lesson} onOpen={open} />;
  if (!lesson) {
    return (
      <FirstGame game={game} complete={!due}>
        {syllabus}
      </FirstGame>
    );
  }
  const chapter = lessons.filter(({ optional }) => optional === lesson.optional);
  const [number, count] = [chapter.indexOf(lesson) + 1, chapter.length];
  const place = (
    <span class="lesson-place">
      <span class="soft" aria-hidden="true">
        {number} / {count}
      </span>
      <progress value={number} max={count} aria-label={t("page.learn.number", { number, count })} />
    </span>
  );
  return (
    <Guided.Provider value={true}>
      <LessonScreen
        key={goes}
        {...{ game, lesson, place }}
        tools={
          <IconButton icon="list" label={t("page.learn.list")} onClick={() => setListing(true)} />
        }
        more={syllabus}
        onAgain={() => open(lesson)}
        onNext={() => open(chapter[number])}
      />
      {listing && (
        <Dialog title={t("page.learn.list")} onClose={() => setListing(false)}>
          {syllabus}
        </Dialog>
      )}
    </Guided.Provider>
  );
}
