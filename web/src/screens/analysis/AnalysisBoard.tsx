import "./analysis.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useUndo } from "../../ui/useUndo";
import { Actions } from "../study/Actions";
import { howItEnded } from "../study/ending";
import { roughly } from "../study/figures";
import { along } from "../study/link";
import { type Opened, subtitleOf } from "../study/Opening";
import { Stepper } from "../study/Stepper";
import { StudyScreen, showBoard } from "../study/StudyScreen";
import { useSight } from "../study/useSight";
import { Candidates } from "./Candidates";
import { follow, lineOf, prune, restore } from "./tree";
import { type Engine, useEngine } from "./useEngine";
import { useTree } from "./useTree";
import { Variations } from "./Variations";

export function AnalysisBoard({ game, link }: Opened) {
  const { t, say } = useWords();
  const { start, names, guessed } = link;
  const { played, tree, setTree } = useTree(link);
  const undo = useUndo();
  const [running, setRunning] = useState(true);
  const [picked, setPicked] = useState<{ path: string[]; move: string } | null>(null);
  const { path } = tree;
  const moves = tree.lines[lineOf(tree)] ?? [];
  const { seen, fresh, failure } = useSight({ start, moves: path }, "mover");
  const sight = fresh ? (seen?.sight ?? null) : null;
  const engine = useEngine(sight?.outcome === null ? { start, moves: path } : null, running);
  const candidates = engine.analysis?.candidates ?? [];
  const asked = picked?.path === path ? picked.move : "";
  const chosen = asked || (candidates[0]?.move ?? null);
  const advice = useMemo(
    () => (chosen ? { marks: [], move: chosen, asked } : null),
    [chosen, asked],
  );

  const go = (to: string[]) => {
    setTree(follow(tree, to));
    showBoard();
  };
  const play = (move: string) => {
    go([...(seen?.line.moves ?? []), move]);
    return null;
  };
  const latest = useRef(tree);
  latest.current = tree;
  const remove = () => {
    setTree(prune(tree));
    undo.offer(t("page.analysis.pruned"), () => setTree(restore(latest.current, tree)));
  };
  const more = (
    <>
      <div class="row spread">
        <h2>{t("page.moves")}</h2>
        <IconButton
          icon="trash"
          label={t("page.analysis.prune")}
          disabled={path.every((move, ply) => played.moves[ply] === move)}
          onClick={remove}
        />
      </div>
      <Variations game={game} start={start} tree={tree} onGo={go} />
      {guessed && <p class="note">{t("page.study.guessed.help")}</p>}
      <Actions
        game={game}
        page="analysis"
        link={{ ...along(played, moves), ply: path.length }}
        sight={sight}
      />
    </>
  );
  return (
    <StudyScreen
      {...{ game, seen, names, advice, more }}
      title={t("page.analysis")}
      subtitle={subtitleOf(played, t)}
      shared
      side={link.seat}
      onMove={play}
    >
      <div class="analysis-tools">
        <Stepper at={path.length} last={moves.length} go={(ply) => go(moves.slice(0, ply))} />
        <button
          type="button"
          class="button"
          aria-pressed={running}
          onClick={() => setRunning(!running)}
        >
          <Icon name={running ? "check" : "close"} />
          {t("page.analysis.engine")}
        </button>
      </div>
      <div class="engine" aria-busy={running && !engine.done && !sight?.outcome}>
        {failure && (
          <p class="problem" role="alert">
            {say(failure)}
          </p>
        )}
        {sight?.outcome && <p>{howItEnded(game.name, sight.outcome, t)}</p>}
        {sight?.outcome === null && (
          <>
            <Progress engine={engine} running={running} seat={sight.to_move ?? 0} />
            <Candidates
              {...{ game, sight, candidates, chosen }}
              onChoose={(move) => setPicked({ path, move })}
              onPlay={(line) => go([...path, ...line])}
            />
            {game.has_secrets && (
              <p class="soft">{t("page.analysis.view", { seat: sight.to_move ?? 0 })}</p>
            )}
          </>
        )}
      </div>
      {undo.bar}
    </StudyScreen>
  );
}

function Progress({ engine, running, seat }: { engine: Engine; running: boolean; seat: number }) {
  const { t, say, language } = useWords();
  if (engine.failure) {
    return (
      <p class="problem" role="alert">
        {say(engine.failure)}
      </p>
    );
  }
  const state = engine.done ? "done" : running ? "thinking" : "paused";
  const nodes = roughly(engine.analysis?.nodes ?? 0, language);
  return (
    <p class="engine-state soft" data-state={state}>
      <span>{t("page.analysis.chances", { seat })}</span>
      <span>{t(`page.analysis.${state}`, { nodes })}</span>
      {running && engine.deepen && (
        <button type="button" onClick={engine.deepen}>
          {t("page.analysis.deepen")}
        </button>
      )}
    </p>
  );
}
