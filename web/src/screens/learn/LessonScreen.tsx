import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { settings } from "../../shell/settings";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { StudyScreen } from "../study/StudyScreen";
import { type Lesson, useLesson } from "./useLesson";
import { useVoice } from "./useVoice";

interface Props {
  game: Game;
  lesson: Lesson;
  /** Where the lesson stands among the others. */
  place: ComponentChildren;
  tools: ComponentChildren;
  /** Follows the card where there is room. */
  more: ComponentChildren;
  onAgain(): void;
  onNext(): void;
}

export function LessonScreen({ game, lesson, place, tools, more, onAgain, onNext }: Props) {
  const { t, say } = useWords();
  const { seen, failure, replying, settled, step, play } = useLesson(game.name, lesson);
  const [shown, setShown] = useState({ step: -1, asked: 0 });
  const last = useRef(settled);
  last.current = settled ?? last.current;
  const { task, show } = last.current ?? {};
  const done = show === null;
  const asking = settled !== null && !done;
  const move = shown.step === step ? (show ?? null) : null;
  const voice = useVoice(task ? say(task) : "");
  const attempt = async (tried: string) => {
    const missed = await play(tried);
    if (missed) voice.speak(say(missed));
    return missed;
  };

  const rivals = (seen?.sight.players ?? 1) - 1;
  const names = Array.from({ length: rivals }, (_, at) =>
    t(rivals > 1 ? "page.learn.rival.numbered" : "page.learn.rival", { number: at + 1 }),
  );
  const watch = replying ? t("page.learn.watch") : "";
  return (
    <StudyScreen
      game={game}
      title={say(lesson.title)}
      seen={seen}
      names={[settings.use().name || t("page.learn.you"), ...names]}
      onMove={asking ? attempt : undefined}
      advice={asking && task ? { marks: task.marks, move, asked: shown.asked } : null}
      idle={done ? t("page.learn.success") : watch}
      tools={
        <>
          {voice.possible && (
            <IconButton
              icon="speaker"
              label={t("page.learn.aloud")}
              pressed={voice.on}
              onClick={voice.toggle}
            />
          )}
          {tools}
        </>
      }
    >
      <div
        class="lesson"
        data-lesson={lesson.name}
        data-step={settled ? step : null}
        data-done={done}
      >
        <p class="lesson-task" aria-live="polite">
          {done && <Icon name="check" />}
          <span>{failure ? say(failure) : task ? say(task) : watch}</span>
          {move && <span class="unseen">{t("page.learn.shown", { move })}</span>}
        </p>
        <div class="lesson-actions">
          {place}
          {done ? (
            <Button onClick={onAgain}>{t("page.learn.again")}</Button>
          ) : (
            <Button icon="bulb" onClick={() => setShown({ step, asked: shown.asked + 1 })}>
              {t("page.learn.show")}
            </Button>
          )}
          <Button look={done ? "primary" : "quiet"} onClick={onNext}>
            {t(done ? "page.learn.next" : "page.learn.skip")}
          </Button>
        </div>
      </div>
      <div class="lesson-more">{more}</div>
    </StudyScreen>
  );
}
