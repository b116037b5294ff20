import { useContext } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { partsOf } from "./names";
import { Seating } from "./seating";

/** A seat's name where room is short. What it shares with another's is cut first. */
export function ShortName({ seat }: { seat: number }) {
  const name = useWords().name(seat);
  const { players } = useContext(Seating);
  return (
    <bdi class="short-name">
      {partsOf(name, players).map((part, at) => (
        <span key={at}>{part}</span>
      ))}
    </bdi>
  );
}
