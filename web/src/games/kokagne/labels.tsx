import { useWords, type Words } from "../../shell/i18n/words";
import { TilePicture } from "./art/Komino";
import { isPlacement, readPlacement, rotated, sizeOf } from "./geometry";
import { ofKind, type Played, type Tile, type View } from "./types";

export function MoveLabel({ played: { effects } }: { played: Played }) {
  const { t } = useWords();
  const [laid] = ofKind("laid", effects);
  const [gift] = ofKind("gave", effects);
  const [declined] = ofKind("declined", effects);
  if (gift) return <small>{t(`page.kokagne.label.${gift.source}`, { seat: gift.receiver })}</small>;
  if (declined) return <>{t("page.kokagne.label.declined", { count: declined.gifts })}</>;
  if (!laid) return <>{t("page.kokagne.label.passed")}</>;

  const names = ofKind("run", effects).map((run) => run.name);
  return (
    <span class="kk-label">
      <FlatTile tile={laid.tile} />
      {[...new Set(names)].map((name) => (
        <span key={name} class="kk-run-name">
          {t("page.kokagne.label.runs", {
            run: `page.kokagne.run.${name}`,
            count: names.filter((other) => other === name).length,
          })}
        </span>
      ))}
    </span>
  );
}

export function ShortMove({ move }: { move: string }) {
  const { t, name } = useWords();
  const [piece = "", receiver] = isPlacement(move) ? [readPlacement(move).tile] : move.split(":");
  const seat = Number(receiver);
  if (move === "pass") return <>{t("page.kokagne.label.pass")}</>;
  if (["reserve", "hand"].includes(piece)) return <>{t(`page.kokagne.label.${piece}`, { seat })}</>;
  return (
    <span class="kk-label">
      <FlatTile tile={piece} />
      {receiver && ` → ${name(seat)}`}
    </span>
  );
}

function FlatTile({ tile }: { tile: Tile }) {
  const { t } = useWords();
  const { width, height } = sizeOf(tile);
  const flat = height > width ? rotated(tile) : tile;
  return (
    <>
      <TilePicture tile={flat} cell={flat.includes("/") ? 0.8 : 1.1} />
      <span class="unseen">{describe(flat, t)}</span>
    </>
  );
}

export function Standing({ view, seat }: { view: View; seat: number }) {
  const count = (view.hand_sizes[seat] ?? 0) + (view.reserve_sizes[seat] ?? 0);
  return <>{useWords().t("page.kokagne.left", { count })}</>;
}

/** A tile in words, for those who cannot see it. */
export function describe(tile: Tile, t: Words["t"]): string {
  return t("page.kokagne.tile", { colours: coloursOf(tile, t) });
}

/** In reading order. */
export function coloursOf(tile: Tile, t: Words["t"]): string {
  return [...tile.replaceAll("/", "")].map((colour) => t(`kokagne.colour.${colour}`)).join(", ");
}
