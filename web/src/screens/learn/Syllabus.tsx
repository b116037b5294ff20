import { useWords } from "../../shell/i18n/words";
import { Icon } from "../../ui/Icon";
import type { Lesson } from "./useLesson";

interface Props {
  lessons: Lesson[];
  finished: string[];
  current: Lesson | undefined;
  /** Without a lesson, the first game. */
  onOpen(lesson?: Lesson): void;
}

/** Every lesson, to skip to or to do again. */
export function Syllabus({ lessons, finished, current, onOpen }: Props) {
  const { t, say } = useWords();
  const list = (optional: boolean) => (
    <ol>
      {lessons
        .filter((lesson) => lesson.optional === optional)
        .map((lesson, at) => {
          const done = finished.includes(lesson.name);
          return (
            <li key={lesson.name}>
              <button
                type="button"
                aria-current={lesson === current}
                onClick={() => onOpen(lesson)}
              >
                <span class="syllabus-mark" data-done={done} aria-hidden="true">
                  {done ? <Icon name="check" /> : at + 1}
                </span>
                {say(lesson.title)}
                {done && <span class="unseen">{t("page.learn.finished")}</span>}
              </button>
            </li>
          );
        })}
    </ol>
  );
  return (
    <nav class="syllabus" aria-label={t("page.learn.list")}>
      {list(false)}
      {current && (
        <button type="button" class="button" onClick={() => onOpen()}>
          <Icon name="play" />
          {t("page.learn.first_game")}
        </button>
      )}
      {lessons.some((lesson) => lesson.optional) && (
        <>
          <h3>{t("page.learn.variants")}</h3>
          {list(true)}
        </>
      )}
    </nav>
  );
}
