import { useLayoutEffect, useState } from "preact/hooks";
import { Avatar } from "../../../board/Avatar";
import type { Advice } from "../../../board/contract";
import { ShortName } from "../../../board/ShortName";
import { readAdvice } from "../advice";
import type { Books } from "./draft";
import { Rack } from "./Rack";
import { useEditorWords } from "./words";

const PILES = ["reserve", "hand"];

interface Props {
  books: Books;
  /** The legal ones, as `SOURCE:SEAT`. */
  moves: string[];
  /** If it has a move, its source is chosen. */
  advice: Advice | null;
  tell(move: string): void;
}

/** Asks where one gift came from, and who got it. */
export function Gifts({ books, moves, advice, tell }: Props) {
  const { t, word, name } = useEditorWords();
  const [advised, hinted] = [readAdvice(advice), advice?.move];
  const gifts = moves.filter((move) => move.includes(":")).map((move) => move.split(":"));
  const sources = gifts.map(([source = ""]) => source);
  const [wanted, setWanted] = useState<string>();
  useLayoutEffect(() => setWanted(hinted?.split(":")[0]), [hinted]);
  const source = [wanted, ...PILES, ...sources].find((each) => each && sources.includes(each));
  return (
    <>
      <fieldset class="real-row" aria-label={word("give.source")}>
        {PILES.filter((pile) => sources.includes(pile)).map((pile) => (
          <button
            key={pile}
            type="button"
            class="button kk-pile"
            aria-pressed={pile === source}
            data-advised={advised.reserve && pile === "reserve"}
            onClick={() => setWanted(pile)}
          >
            {pile === "hand" ? word("hand") : t("page.kokagne.reserve")}
          </button>
        ))}
        <Rack
          tiles={books.hand.filter((tile) => sources.includes(tile))}
          picked={source ? [source] : []}
          advised={advised.tiles}
          onPick={setWanted}
        />
      </fieldset>
      <div class="real-row kk-receivers">
        {gifts
          .filter(([from]) => from === source)
          .map(([, receiver]) => Number(receiver))
          .map((seat) => (
            <button
              key={seat}
              type="button"
              class="button"
              data-once
              data-advised={advised.seats.includes(seat)}
              onClick={() => tell(`${source}:${seat}`)}
            >
              <Avatar seat={seat} name={name(seat)} bot={false} />
              <span class="unseen">{t("page.kokagne.give_to", { seat })}</span>
              <span class="kk-called" aria-hidden="true">
                {seat === books.seat ? word("me") : <ShortName seat={seat} />}
              </span>
            </button>
          ))}
      </div>
    </>
  );
}
