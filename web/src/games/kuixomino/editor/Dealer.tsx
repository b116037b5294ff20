import { useEffect, useRef, useState } from "preact/hooks";
import type { PanelProps } from "../../../screens/real/contract";
import { Bench } from "../../../screens/real/parts";
import { study } from "../../../screens/study/line";
import { useWords } from "../../../shell/i18n/words";
import type { Schemas } from "../../../transport/types";
import { Button } from "../../../ui/Button";
import { useAttempt } from "../../../ui/useAttempt";
import { DominoIcon } from "../art/Domino";
import { COLUMNS, LINES } from "../geometry";
import { dashed } from "../play/choices";
import type { View } from "../types";
import { type Draft, drafting, offTheBoard, optionsOf } from "./draft";
import { Sketch } from "./Sketch";

/** With fewer games than this, the choice of a board owes much to luck. */
const ENOUGH_GAMES = 40;

/** Proposes a board, which becomes the draft. */
export function Dealer({ game, draft, onChange }: PanelProps<Draft>) {
  const { t } = useWords();
  const word = (key: string, values = {}) => t(`page.kuixomino.editor.${key}`, values);
  const [dealt, setDealt] = useState<{
    deal: Schemas["FairDeal"];
    draft: Draft;
    own: Draft | null;
  }>();
  const { attempt, busy, alert } = useAttempt();
  // A board that comes after the tab was left must not replace what has been entered since.
  const deliver = useRef<typeof onChange | null>(null);
  deliver.current = onChange;
  useEffect(
    () => () => {
      deliver.current = null;
    },
    [],
  );

  const untouched = dealt?.draft.dominoes.join() === draft.dominoes.join();
  const deal = untouched && !draft.pawns.flat().length ? dealt.deal : null;
  /** What the player has entered, and a proposal replaces. */
  const own = deal ? (dealt?.own ?? null) : draft.dominoes.some(Boolean) ? draft : null;
  const ask = async () => {
    const options = optionsOf(draft);
    const deal = await study<Schemas["FairDeal"]>("deal", { game: game.name, options });
    const next = { ...drafting.draftOf(deal.position as unknown as View, draft), options };
    setDealt({ deal, draft: next, own });
    deliver.current?.(next);
  };
  const measure = ({ wins: [first = 0, second = 0], draws, tried, level }: Schemas["FairDeal"]) => {
    const games = first + second + draws;
    const told = word("measure", {
      games,
      first,
      second,
      draws,
      tried,
      level: `core.level.${level}`,
    });
    return games < ENOUGH_GAMES ? `${told} ${word("measure.rough")}` : told;
  };
  const help = own ? `${word("dealer.help")} ${word("dealer.replaces")}` : word("dealer.help");
  const prompt = alert ?? (busy ? word("dealing") : deal ? measure(deal) : help);
  const lines = LINES.map((_, row) => {
    const dominoes = draft.dominoes.slice(row * COLUMNS.length, (row + 1) * COLUMNS.length);
    const line = word("line", { lock: LINES.length - row });
    return (
      <li key={line}>{[line, ...dominoes.map((digits) => dashed(digits ?? ""))].join(", ")}</li>
    );
  });
  const picture = <Sketch draft={draft}>{deal && <ul class="unseen">{lines}</ul>}</Sketch>;
  return (
    <Bench picture={picture} prompt={prompt}>
      {deal && (
        <div class="kx-aside">
          <p class="soft">{word("aside")}</p>
          <ul>
            {offTheBoard(draft).map((digits) => {
              const out = draft.removed.includes(digits);
              return (
                <li key={digits} data-used={out}>
                  <DominoIcon digits={digits} />
                  <span class="unseen">
                    {out ? word("removed", { domino: dashed(digits) }) : dashed(digits)}
                  </span>
                </li>
              );
            })}
          </ul>
        </div>
      )}
      <div class="real-row">
        <Button
          icon="dice"
          {...(!deal && { look: "primary" })}
          onClick={() => busy || attempt(ask)}
        >
          {word(deal ? "deal.again" : "deal")}
        </Button>
        {deal && own && (
          <Button icon="undo" onClick={() => onChange(own)}>
            {word("deal.back")}
          </Button>
        )}
      </div>
    </Bench>
  );
}
