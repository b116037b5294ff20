import "./painter.css";
import { useWords } from "../../../shell/i18n/words";
import { TilePicture } from "../art/Komino";
import { useSizes } from "../useSizes";

const SHOWN = 8;

export function Sample({ tiles }: { tiles: string[] }) {
  const kinds = [...new Set(tiles)];
  const step = Math.ceil(kinds.length / SHOWN);
  return (
    <>
      <div class="kk-sample felt">
        {kinds.map(
          (tile, at) => at % step === 0 && <TilePicture key={tile} tile={tile} cell={1} />,
        )}
      </div>
      <p class="soft">
        <Tally tiles={tiles} />
      </p>
    </>
  );
}

/** How large a set is, and for how many players it will do. */
export function Tally({ tiles }: { tiles: string[] }) {
  const { t } = useWords();
  const word = (key: string, count: number) => t(`page.kokagne.sets.${key}`, { count });
  const { fullHand, seats } = useSizes();
  const [fewest, most] = seats;
  const colours = new Set(tiles.join("").replaceAll("/", "")).size;
  const players = Math.min(Math.floor(tiles.length / fullHand), most);
  const parts = [
    word("tiles", tiles.length),
    colours > 0 && word("colours", colours),
    players < fewest ? word("missing", fewest * fullHand - tiles.length) : word("players", players),
  ];
  return <>{parts.filter(Boolean).join(" · ")}</>;
}
