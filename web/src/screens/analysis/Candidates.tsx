import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import type { Schemas } from "../../transport/types";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { percent } from "../study/figures";
import type { Sight } from "../study/line";
import { MoveName } from "../study/MoveName";

const FIRST_FEW = 4;

interface Props {
  game: Game;
  sight: Sight;
  candidates: Schemas["Candidate"][];
  /** The one that is drawn on the board, and whose line is shown. */
  chosen: string | null;
  onChoose(move: string): void;
  onPlay(moves: string[]): void;
}

/** The engine's moves, best first. */
export function Candidates({ game, sight, candidates, chosen, onChoose, onPlay }: Props) {
  const { t, language } = useWords();
  const [all, setAll] = useState(false);
  const lead = {
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  } as const;
  const shown = candidates.filter(({ move }, rank) => all || rank < FIRST_FEW || move === chosen);
  return (
    <>
      <ol class="candidates" aria-label={t("page.analysis.ranked")}>
        {shown.map(({ move, chance, score, line }) => (
          <li key={move} data-move={move}>
            <button
              type="button"
              class="candidate"
              aria-pressed={move === chosen}
              onClick={() => onChoose(move)}
            >
              <strong title={t("page.analysis.chance")}>{percent(chance, language)}</strong>
              <span>
                <MoveName game={game} sight={sight} move={move} />
              </span>
              <span class="soft" title={t("page.analysis.lead")}>
                <span class="unseen">{t("page.analysis.lead")} </span>
                {score.toLocaleString(language, lead)}
              </span>
            </button>
            <IconButton
              icon="play"
              label={t("page.analysis.play", { move })}
              onClick={() => onPlay([move])}
            />
            <p class="engine-line">
              {line.map((step, ply) =>
                move === chosen ? (
                  <button key={ply} type="button" onClick={() => onPlay(line.slice(0, ply + 1))}>
                    <game.ShortMove move={step} />
                  </button>
                ) : (
                  <span key={ply}>
                    <game.ShortMove move={step} />{" "}
                  </span>
                ),
              )}
            </p>
          </li>
        ))}
      </ol>
      {candidates.length > FIRST_FEW && (
        <Button look="quiet" onClick={() => setAll(!all)}>
          {t(all ? "page.analysis.fewer" : "page.analysis.all", { count: candidates.length })}
        </Button>
      )}
    </>
  );
}
