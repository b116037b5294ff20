import { Avatar } from "../../../board/Avatar";
import { ShortName } from "../../../board/ShortName";
import type { Books } from "./draft";
import { useEditorWords } from "./words";

/** Everyone's count, to check against the real table. At the end, `ranks` replace the turn. */
export function Seats({ books, ranks }: { books: Books; ranks: number[] | undefined }) {
  const { t, word, name } = useEditorWords();
  return (
    <ol class="kk-seats">
      {books.hand_sizes.map((hand, seat) => {
        const reserve = books.reserve_sizes[seat] ?? 0;
        const called = seat === books.seat ? word("you", { seat }) : name(seat);
        const count = t("page.kokagne.left", { count: hand + reserve });
        const told = `${called}. ${count} (${t("page.kokagne.split", { hand, reserve })})`;
        const marked = ranks ? ranks[seat] === 1 : seat === books.turn;
        return (
          <li
            key={seat}
            data-seat={seat}
            data-own={seat === books.seat}
            aria-current={marked}
            title={told}
          >
            <Avatar seat={seat} name={name(seat)} bot={false} />
            <span class="kk-called" aria-hidden="true">
              {seat === books.seat ? word("me") : <ShortName seat={seat} />}
            </span>
            <b aria-hidden="true">{hand + reserve}</b>
            <span class="unseen">{told}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Ranking({ ranks }: { ranks: number[] }) {
  const ranked = [...ranks.entries()].sort(([, a], [, b]) => a - b);
  return (
    <ol class="kk-ranking">
      {ranked.map(([seat, rank]) => (
        <li key={seat}>
          <b>{rank}.</b> <ShortName seat={seat} />
        </li>
      ))}
    </ol>
  );
}
