import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import type { Position } from "../study/line";
import { useFollowed } from "../study/useFollowed";
import { useSight } from "../study/useSight";
import { type Fork, forksOf, lineOf, type Tree } from "./tree";

interface Props {
  game: Game;
  start: Position;
  tree: Tree;
  onGo(path: string[]): void;
}

/** The main line, with each variation under the move that it replaces. */
export function Variations(props: Props) {
  const { t } = useWords();
  const { lines, path } = props.tree;
  const { list, follow } = useFollowed(path);
  return (
    <div ref={list} class="move-list variations">
      {lines[0]?.length ? (
        <Branch {...props} forks={forksOf(lines)} line={0} from={0} onLabelled={follow} />
      ) : (
        <p class="soft">{t("page.analysis.no_moves")}</p>
      )}
    </div>
  );
}

interface BranchProps extends Props {
  forks: Fork[];
  line: number;
  from: number;
  /** Its moves have been put into words, which take more room. */
  onLabelled(): void;
}

function Branch(props: BranchProps) {
  const { game, start, tree, onGo, forks, line, from } = props;
  const { t, name } = useWords();
  const moves = tree.lines[line] ?? [];
  const { seen } = useSight({ start, moves }, null);
  useEffect(props.onLabelled, [seen]);
  const current = lineOf(tree) === line ? tree.path.length - 1 : null;
  const entry = (move: string, ply: number) => {
    const played = seen?.line.moves[ply] === move ? seen.sight.log[ply] : undefined;
    return (
      <Fragment key={ply}>
        <button
          type="button"
          class="moment"
          data-seat={played?.seat}
          aria-current={ply === current}
          tabIndex={ply === current || ply === from ? 0 : -1}
          onClick={() => onGo(moves.slice(0, ply + 1))}
        >
          <span class="moment-number">{ply + 1}</span>
          {played && <span class="unseen">{name(played.seat)}</span>}
          <span>{played ? <game.MoveLabel played={played} /> : move}</span>
        </button>
        {forks
          .filter((fork) => fork.parent === line && fork.ply === ply)
          .map((fork) => (
            // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
            <div
              key={tree.lines[fork.line]?.[ply]}
              role="group"
              aria-label={t("page.analysis.variation")}
            >
              <Branch {...props} line={fork.line} from={ply} />
            </div>
          ))}
      </Fragment>
    );
  };
  return <>{moves.slice(from).map((move, at) => entry(move, from + at))}</>;
}
