import { PlayerChip } from "../../board/PlayerChip";
import { useWords } from "../../shell/i18n/words";
import { TilePicture } from "./art/Komino";
import { effectsOf, ofKind, type Played, type View } from "./types";
import type { Giving } from "./useGiving";

interface Props {
  view: View;
  recent: Played[];
  giving: Giving;
  touch: boolean;
  /** The seats that the coach points at. */
  advised: number[];
}

/** Everyone's tile count, with the gifts that each has just had or is about to have. */
export function Players({ view, recent, giving, touch, advised }: Props) {
  const { t } = useWords();
  const given = ofKind("gave", effectsOf(recent));
  return (
    <ol class="kk-players" data-count={view.hand_sizes.length}>
      {view.hand_sizes.map((hand, seat) => {
        const reserve = view.reserve_sizes[seat] ?? 0;
        const count = t("page.kokagne.left", { count: hand + reserve });
        const gifts = (giving.active ? giving.planned : given).filter(
          ({ receiver }) => receiver === seat,
        ).length;
        return (
          <li key={seat} data-player={seat} data-advised={advised.includes(seat)}>
            <PlayerChip
              seat={seat}
              // A key's click has no `detail`, and needs no confirming.
              onPick={
                giving.mayReceive(seat)
                  ? (event) => giving.giveTo(seat, !touch || event.detail === 0)
                  : undefined
              }
              pickLabel={t("page.kokagne.give_to", { seat })}
            >
              <b class="kk-count" aria-hidden="true">
                {hand + reserve}
              </b>
              <TilePicture tile="RYB" cell={0.55} />
              <span class="unseen">{count}</span>
              <span class="kk-split">{t("page.kokagne.split", { hand, reserve })}</span>
            </PlayerChip>
            {gifts > 0 && (
              <span
                key={gifts}
                class="kk-badge kk-received"
                data-planned={giving.active}
                role="img"
                aria-label={t("page.kokagne.gifts", { count: gifts })}
              >
                +{gifts}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
