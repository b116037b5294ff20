import type { Played } from "../../board/contract";
import type { Message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import type { useAttemptAt } from "./useAttemptAt";

type Props = ReturnType<typeof useAttemptAt> & {
  game: Game;
  failure: Message | null;
  /** The moves on the board. */
  log: Played[];
  next(): void;
};

/** The goal, the last word on the attempt, and what can be done now. */
export function Card({ game, log, attempt, failure, hint, retry, reveal, restart, next }: Props) {
  const { t, say } = useWords();
  const stage = attempt?.stage;
  const told = failure ?? attempt?.reason;
  const busy = !attempt || stage === "waiting" || stage === "showing";
  const over = stage === "solved" || stage === "shown" || (!attempt && failure !== null);
  return (
    <div class="puzzle" data-stage={stage ?? "loading"}>
      <h2>
        {attempt ? say(attempt.puzzle.task) : t(`page.puzzles.${failure ? "none" : "loading"}`)}
      </h2>
      <p role="status">
        {stage === "solved" && <Icon name="check" />}
        {stage === "failed" && <Icon name="close" />}
        <span>
          {told && say(told)} {stage === "shown" && <Solution game={game} log={log} />}
        </span>
      </p>
      {/* The first button stays the same element, so that the keyboard's focus stays on it. */}
      <div class="row">
        {over ? (
          <Button icon="next" look="primary" onClick={next}>
            {t("page.puzzles.next")}
          </Button>
        ) : stage === "failed" ? (
          <Button icon="undo" look="primary" onClick={retry}>
            {t("page.puzzles.retry")}
          </Button>
        ) : (
          <Button icon="bulb" disabled={busy} onClick={hint}>
            {t(attempt?.hints ? "page.puzzles.hint.more" : "page.puzzles.hint")}
          </Button>
        )}
        {over ? (
          <Button icon="undo" onClick={restart}>
            {t(attempt ? "page.puzzles.again" : "page.puzzles.retry")}
          </Button>
        ) : (
          <>
            <Button icon="eye" disabled={busy} onClick={reveal}>
              {t("page.puzzles.solution")}
            </Button>
            <IconButton icon="next" label={t("page.puzzles.skip")} repeats={false} onClick={next} />
          </>
        )}
      </div>
    </div>
  );
}

function Solution({ game, log }: Pick<Props, "game" | "log">) {
  return (
    <>
      {log.map((played) => (
        <span key={played.ply} class="puzzle-move">
          {log.length === 1 ? (
            <game.MoveLabel played={played} />
          ) : (
            <game.ShortMove move={played.move} />
          )}{" "}
        </span>
      ))}
    </>
  );
}
