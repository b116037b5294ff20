import { useWords, type Words } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import type { Game } from "../../shell/site";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import type { OfferUndo } from "../../ui/useUndo";
import { lastPlaced } from "../study/ending";
import { linkTo } from "../study/link";
import { seatNames } from "../table/players";
import { downloadRecord } from "../table/sitting";
import { archive, type PastGame, recordOf, removeGame } from "./archive";
import { resultOf } from "./tallies";

const ICONS = { won: "check", drawn: "draw", lost: "close" } as const;

type Ending = Pick<PastGame, "held" | "outcome">;

interface Props {
  id: string;
  past: PastGame;
  game: Game;
  offerUndo: OfferUndo;
}

export function PastRow({ id, past, game, offerUndo }: Props) {
  const { t, language } = useWords();
  const { attempt, alert } = useAttempt();
  const names = seatNames(past, t);
  const result = resultOf(past);
  const day = new Date(past.joined).toLocaleDateString(language, { dateStyle: "medium" });
  const rivals = names.filter((_, seat) => !past.held.includes(seat)).join(", ");
  const company = result ? t("page.games.against", { names: rivals }) : names.join(", ");
  const title = t(`${game.name}.title`);
  const label = (action: string) =>
    t(`page.games.${action}.of`, { game: `${title}, ${day}, ${company}` });

  const review = async () => {
    const { start, moves, players } = await recordOf(id, past);
    const { held, outcome } = past;
    navigate(
      linkTo("review", { start, moves, names: players, seat: lastPlaced(held, outcome), outcome }),
    );
  };
  const save = async () => downloadRecord(await recordOf(id, past), game.name, id);
  const remove = () => {
    removeGame(id);
    offerUndo(t("page.game_removed"), () => archive.update((all) => ({ ...all, [id]: past })));
  };
  return (
    <li class="card past">
      <Mark {...past} />
      <div class="past-text">
        <p>
          <strong>{verdict(past, names, t)}</strong> · {title}
        </p>
        <p class="soft">{company}</p>
      </div>
      <div class="past-actions">
        <p class="soft">
          {day} {past.practice && <span class="tag">{t("page.games.practice")}</span>}
        </p>
        <button
          type="button"
          class="button"
          aria-label={label("review")}
          onClick={() => attempt(review)}
        >
          {t("page.games.review")}
        </button>
        <IconButton icon="save" label={label("save")} onClick={() => attempt(save)} />
        <IconButton icon="trash" label={label("remove")} onClick={remove} />
      </div>
      {alert}
    </li>
  );
}

export function Mark(past: Ending) {
  const result = resultOf(past);
  return (
    <span class="past-mark" data-result={result}>
      <Icon name={result ? ICONS[result] : "people"} />
    </span>
  );
}

export function verdict(past: Ending, names: string[], t: Words["t"]): string {
  const { ranks } = past.outcome;
  const [result, count] = [resultOf(past), ranks.length];
  if (result === "won") return t("page.games.result.won");
  if (result === "lost") {
    const rank = ranks[past.held[0] ?? 0] ?? count;
    return t(count > 2 ? "page.games.result.rank" : "page.games.result.lost", { rank, count });
  }
  const [name = "", ...tied] = names.filter((_, seat) => ranks[seat] === 1);
  if (tied.length === 0) return t("page.games.result.winner", { name });
  return t(count > 2 ? "page.result.shared" : "page.games.result.drawn");
}
