/** What can be asked of someone who follows a real game: a sentence, and three rows of controls. */
import type { ComponentChildren } from "preact";
import type { Followed } from "../../../screens/real/judge";
import type { useHint } from "../../../screens/real/useHint";
import { howItEnded, whoWon } from "../../../screens/study/ending";
import { Button } from "../../../ui/Button";
import { readAdvice } from "../advice";
import { TilePicture } from "../art/Komino";
import { rotations } from "../geometry";
import type { Tile } from "../types";
import {
  Colours,
  colourOfKey,
  isBegun,
  isWhole,
  painted,
  RubButton,
  rubbed,
  uncoloured,
} from "./Colours";
import { type Books, type Draft, undealt } from "./draft";
import { Gifts } from "./Gifts";
import { type Laying, Nudges, pressKey } from "./Laying";
import { Rack } from "./Rack";
import { Ranking } from "./Seats";
import type { useEditorWords } from "./words";

interface Question {
  text: string;
  controls: ComponentChildren;
  onKey?: (key: string) => boolean;
}

interface Situation {
  words: ReturnType<typeof useEditorWords>;
  draft: Draft;
  onChange(draft: Draft): void;
  books: Books;
  moves: string[];
  tell(move: string): void;
  /** Null while there is no position to ask about. */
  hint: ReturnType<typeof useHint> | null;
  laying: Laying;
}

function hintButton({ words, books, hint }: Situation) {
  return (
    books.seat === books.turn && (
      <Button look="primary" icon="bulb" disabled={!hint} onClick={() => hint?.ask()}>
        {hint?.label ?? words.t("page.hint")}
      </Button>
    )
  );
}

function passButton({ moves, tell }: Situation, label: string) {
  return moves.includes("pass") && <Button onClick={() => tell("pass")}>{label}</Button>;
}

export function whichTile(situation: Situation): Question {
  const { words, books, moves, hint, laying } = situation;
  const { tile } = laying.placement;
  const { placement, tiles } = readAdvice(hint?.advice);
  return {
    text: words.word(moves.includes("pass") ? "lay.none" : isBegun(tile) ? "lay.aim" : "lay.mine"),
    controls: (
      <>
        <div class="real-row">
          <Rack
            tiles={books.hand}
            picked={rotations(tile)}
            advised={placement ? [] : tiles}
            onPick={(tile) => laying.aim({ tile })}
          />
        </div>
        <Nudges laying={laying} spelled={false} />
        <div class="real-row">
          {passButton(situation, words.t("page.kokagne.pass")) || hintButton(situation)}
        </div>
      </>
    ),
    onKey: (key) => pressKey(laying, key),
  };
}

export function whatWasLaid(situation: Situation): Question {
  const { words, books, laying } = situation;
  const { tile } = laying.placement;
  const opening = books.table.length ? "lay.theirs" : "lay.first";
  const key = isWhole(tile) ? "lay.aim" : isBegun(tile) ? "go_on" : opening;
  return {
    text: words.word(key, { seat: books.turn, count: uncoloured(tile) }),
    controls: (
      <>
        <Colours onPaint={laying.paint} />
        <Nudges laying={laying} />
        <div class="real-row">
          <Rack tiles={books.hand} />
          {passButton(situation, words.word("passes"))}
        </div>
      </>
    ),
    onKey: (key) => pressKey(laying, key),
  };
}

export function whoGetsTheGift(situation: Situation): Question {
  const { words, books, moves, tell, hint } = situation;
  const { seat, turn, phase, gifts } = books;
  const key = `give${phase === "gift" ? "" : ".opening"}${seat === turn ? ".mine" : ""}`;
  return {
    text: words.word(key, { seat: turn, count: gifts }),
    controls: (
      <>
        <Gifts key={`${turn} ${gifts}`} {...{ books, moves, tell }} advice={hint?.advice ?? null} />
        <div class="real-row">
          {hintButton(situation)}
          {passButton(situation, words.word("give.nobody"))}
        </div>
      </>
    ),
  };
}

/** `spelled` is the next of `count` tiles, as far as its colours have been chosen. */
export function whatWasDrawn(
  { words, draft, onChange }: Situation,
  count: number,
  spelled: Tile,
  spell: (tile: Tile) => void,
): Question {
  const rub = () => spell(rubbed(spelled));
  const paint = (colour: string) => {
    const tile = painted(spelled, colour);
    spell(isWhole(tile) ? draft.shape : tile);
    if (isWhole(tile)) onChange({ ...draft, hand: [...draft.hand, tile] });
  };
  const joining = draft.reserve_sizes.includes(null) || !draft.hand.length;
  return {
    text: words.word(joining ? "draw.deal" : "draw", { count }),
    controls: (
      <>
        <Colours onPaint={paint} />
        <div class="kk-spelled">
          <TilePicture tile={spelled} cell={spelled.includes("/") ? 1.35 : 2.2} />
          <RubButton onClick={rub} />
        </div>
        <div class="real-row">
          <Rack tiles={draft.hand} />
        </div>
      </>
    ),
    onKey(key) {
      const colour = colourOfKey(key);
      if (colour) paint(colour);
      else if (key === "Backspace") rub();
      return !!colour || key === "Backspace";
    },
  };
}

export function anotherGame(
  { words, draft, onChange }: Situation,
  game: string,
  outcome: NonNullable<Followed["outcome"]>,
): Question {
  const { ranks } = outcome;
  return {
    text: `${whoWon(outcome, words.t)} ${howItEnded(game, outcome, words.t)}`,
    controls: (
      <>
        <Ranking ranks={ranks} />
        <Button look="primary" onClick={() => onChange({ ...draft, ...undealt(ranks.length) })}>
          {words.word("again")}
        </Button>
      </>
    ),
  };
}
