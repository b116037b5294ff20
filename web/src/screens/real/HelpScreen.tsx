/** A whole position on the game's own board, with a hint, the analysis board and playing on. */
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useScrollStop } from "../../ui/useScrollStop";
import { inWords, optionsIn } from "../rules/options";
import type { Position, Sight } from "../study/line";
import { linkTo } from "../study/link";
import { PlayOnDialog } from "../study/PlayOnDialog";
import { StudyScreen } from "../study/StudyScreen";
import { useSight } from "../study/useSight";
import { useHint } from "./useHint";

interface Props {
  game: Game;
  title: string;
  position: Position;
  /** The real game has been followed on the board, and now stands here. */
  onPlayed(sight: Sight): void;
  onEdit(): void;
}

export function HelpScreen({ game, title, position, onPlayed, onEdit }: Props) {
  const { t, say } = useWords();
  const [moves, setMoves] = useState<string[] | null>(null);
  const line = { start: position, moves: moves ?? [] };
  const { seen, fresh, failure } = useSight(line, "mover");
  const hint = useHint(line);
  const [playing, setPlaying] = useState(false);
  const box = useScrollStop<HTMLDivElement>();
  const sight = seen?.sight;
  useEffect(() => {
    if (sight && fresh && moves) onPlayed(sight);
  }, [sight, fresh]);

  const running = !!sight && sight.to_move !== null;
  const play = (move: string) => {
    if (fresh) setMoves([...line.moves, move]);
    return null;
  };

  return (
    <StudyScreen
      {...{ game, title, seen }}
      subtitle={sight && inWords(game, optionsIn(sight.view), t).join(" · ")}
      shared
      onMove={play}
      advice={hint.advice}
      tools={
        <>
          <IconButton
            icon="undo"
            label={t("page.take_back")}
            disabled={!line.moves.length}
            onClick={() => setMoves(line.moves.slice(0, -1))}
          />
          <IconButton icon="pencil" label={t("page.real.edit")} onClick={onEdit} />
        </>
      }
    >
      <div class="real-told" role="status" ref={box} data-hint={!!hint.advice}>
        {hint.alert ?? (failure ? say(failure) : (hint.text ?? t("page.real.follow")))}
      </div>
      <div class="real-actions">
        <Button look="primary" icon="bulb" disabled={!running} onClick={hint.ask}>
          {hint.label}
        </Button>
        <a class="button" href={linkTo("analysis", line)}>
          <Icon name="graph" />
          {t("page.real.analyse")}
        </a>
        <Button icon="play" disabled={!running} onClick={() => setPlaying(true)}>
          {t("page.real.play_on")}
        </Button>
      </div>
      {playing && sight && (
        <PlayOnDialog game={game} sight={sight} onClose={() => setPlaying(false)} />
      )}
    </StudyScreen>
  );
}
