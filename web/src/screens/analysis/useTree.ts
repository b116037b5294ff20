/** The variations of an analysis, which this tab keeps through a visit to the review and back. */
import { useState } from "preact/hooks";
import { storedInTab } from "../../shell/storage";
import type { LineLink } from "../study/link";
import { useKept } from "../study/useKept";
import { follow, lineOf, type Tree } from "./tree";

const MOST_STUDIES = 20;

interface Study {
  /** The link that it was first opened with. */
  game: LineLink;
  lines: string[][];
}

const studies = storedInTab<{ latest: Study[] }>("omino.variations.1", { latest: [] });

const gameOf = ({ start, names }: LineLink) => JSON.stringify([start, names]);

/** Whether a link leads into a study: it is its game, or one of its variations. */
function leadsInto(link: LineLink, { game, lines }: Study): boolean {
  if (gameOf(game) !== gameOf(link)) return false;
  const path = link.moves;
  return link.variation ? lineOf({ lines, path }) >= 0 : path.join() === game.moves.join();
}

export function useTree(link: LineLink) {
  const [{ game, lines: found }] = useState(
    () =>
      studies.get().latest.find((study) => leadsInto(link, study)) ?? {
        game: link,
        lines: [link.moves],
      },
  );
  const [lines, setLines] = useState(found);
  const [path, setPath] = useKept("path", link.moves.slice(0, link.ply));
  const setTree = (next: Tree) => {
    setLines(next.lines);
    setPath(next.path);
    studies.update(({ latest }) => {
      const others = latest.filter((study) => JSON.stringify(study.game) !== JSON.stringify(game));
      return { latest: [{ game, lines: next.lines }, ...others].slice(0, MOST_STUDIES) };
    });
  };
  return { played: game, tree: follow({ lines, path }, path), setTree };
}
