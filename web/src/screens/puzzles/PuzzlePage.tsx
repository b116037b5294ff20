import "./puzzles.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Advice } from "../../board/contract";
import { currentPath } from "../../shell/addresses";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/fields";
import { linkTo } from "../study/link";
import { StudyScreen, showBoard } from "../study/StudyScreen";
import { type Seen, useSight } from "../study/useSight";
import { Invitation } from "../table/Invitation";
import { Card } from "./Card";
import { draw, GRADES, type Grade, isSolved, noteAid, today, useNotebook } from "./notebook";
import { type Attempt, useAttemptAt } from "./useAttemptAt";

const DAILY = "daily";

export function PuzzlePage({ game }: { game: Game }) {
  const { t } = useWords();
  const name = useName(game.name);
  const solving = useAttemptAt(game.name, name);
  const { attempt } = solving;
  const start = attempt?.puzzle.position;
  const seat = attempt?.puzzle.seat ?? null;
  const { seen, fresh, failure } = useSight(start ? { start, moves: attempt.moves } : null, seat);
  const shown = useMemo(
    () => (attempt && seen && seen.line.start === start ? unspoilt(seen, attempt) : null),
    [seen, start],
  );
  const open = (next: string) => navigate(`/puzzles/${game.name}#${next}`);
  const grade = GRADES.find((known) => name.startsWith(known));
  const stage = attempt?.stage ?? "waiting";
  useEffect(showBoard, [stage, attempt?.hints]);
  return (
    <StudyScreen
      game={game}
      title={t("page.puzzles.title")}
      seen={shown}
      onMove={stage === "open" && fresh ? solving.play : undefined}
      advice={attempt && fresh ? adviceFor(attempt) : null}
      marksOwn={stage !== "open"}
      idle={t(`page.puzzles.stage.${stage === "open" ? "waiting" : stage}`)}
      tools={
        <Select<Grade | typeof DAILY>
          aria-label={t("page.puzzles.grade")}
          value={grade ?? DAILY}
          choices={[
            ...GRADES.map((known) => [known, t(`puzzles.grade.${known}`)] as const),
            [DAILY, t("page.puzzles.daily")],
          ]}
          onChange={(wish) => open(wish === DAILY ? today() : draw(game.name, { grade: wish }))}
        />
      }
      more={<More game={game.name} name={name} attempt={attempt} onDaily={() => open(today())} />}
    >
      <Card
        {...solving}
        game={game}
        log={shown?.sight.log ?? []}
        failure={solving.failure ?? failure}
        next={() => open(draw(game.name, { skip: draw(game.name) === name }))}
      />
    </StudyScreen>
  );
}

/** The fragment names the puzzle, so that the address is always a link to it. */
function useName(game: string): string {
  const read = () => {
    const given = location.hash.slice(1);
    const name = given === DAILY ? today() : given || draw(game);
    history.replaceState(null, "", `#${name}`);
    return name;
  };
  const [name, setName] = useState(read);
  useEffect(() => {
    const path = currentPath();
    const follow = () => currentPath() === path && setName(read());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return name;
}

function unspoilt(seen: Seen, { puzzle }: Attempt): Seen {
  const effects = Object.entries(seen.sight.effects).map(([move, all]) => [
    move,
    all.filter(({ kind }) => !puzzle.spoilers.includes(kind)),
  ]);
  return { ...seen, sight: { ...seen.sight, effects: Object.fromEntries(effects) } };
}

function adviceFor({ stage, hints, reason, sound }: Attempt): Advice | null {
  if (stage === "failed") return { marks: reason?.marks ?? [], move: null };
  if (stage !== "open" || hints === 0) return null;
  const { hint, line } = sound.progress;
  return hints > 1
    ? { marks: [], move: line[0] ?? null }
    : { marks: hint?.marks ?? [], move: null };
}

function More(props: { game: string; name: string; attempt: Attempt | null; onDaily(): void }) {
  const { game, name, attempt } = props;
  const { t, language } = useWords();
  const notebook = useNotebook(game);
  const { solved, streak } = notebook;
  const [sharing, setSharing] = useState(false);
  const [, grade, number] = name.match(/^([a-z]+)-(\d+)$/) ?? [];
  // A button and not a link, which could be opened in another tab without this note.
  const analyse = ({ puzzle, moves }: Attempt) => {
    noteAid(game, name);
    navigate(linkTo("analysis", { start: puzzle.position, moves, ply: 0, seat: puzzle.seat }));
  };
  const day = () => new Date(`${name}T12:00`).toLocaleDateString(language, { dateStyle: "long" });
  return (
    <>
      <dl class="puzzle-score">
        {Object.entries({ solved, streak }).map(([key, count]) => (
          <div key={key}>
            <dt>{t(`page.puzzles.${key}`)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {name !== today() && (
        <Button icon={isSolved(notebook, today()) ? "check" : "puzzle"} onClick={props.onDaily}>
          {t("puzzles.daily")}
        </Button>
      )}
      {attempt && (
        <>
          <Button icon="graph" onClick={() => analyse(attempt)}>
            {t("page.puzzles.analyse")}
          </Button>
          <Button icon="link" onClick={() => setSharing(true)}>
            {t("page.puzzles.link")}
          </Button>
          <p class="soft puzzle-name">
            {number
              ? `${t("puzzles.number", { number })} · ${t(`puzzles.grade.${grade}`)}`
              : `${t("puzzles.daily")} · ${day()}`}
          </p>
        </>
      )}
      {sharing && (
        <Dialog title={t("page.puzzles.link")} onClose={() => setSharing(false)}>
          <Invitation path={`/puzzles/${game}#${name}`} label={t("page.puzzles.link")} />
        </Dialog>
      )}
    </>
  );
}
