/** What the coach's card says at each step of a review. */
import type { Message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { howItEnded, whoWon } from "../study/ending";
import type { Sight } from "../study/line";
import { MoveName } from "../study/MoveName";
import type { Opened } from "../study/Opening";
import type { Review, Verdict } from "./useReview";
import { VerdictSign } from "./VerdictSign";

/** A move, and what the coach makes of it. */
export interface Remark {
  seat: number;
  move: string;
  verdict: Verdict;
  reason: Message;
}

export function MoveRemark({ game, sight, remark }: { game: Game; sight: Sight; remark: Remark }) {
  const { say, name } = useWords();
  return (
    <>
      <p class="remark-head">
        <VerdictSign verdict={remark.verdict} spelt /> <bdi class="soft">{name(remark.seat)}</bdi>{" "}
        <span>
          <MoveName game={game} sight={sight} move={remark.move} />
        </span>
      </p>
      <p>{say(remark.reason)}</p>
    </>
  );
}

export function FirstRemark({ game, review }: { game: Game; review: Review }) {
  const { t } = useWords();
  const count = review.turning_points.length;
  return (
    <p>
      {review.done && <strong>{t("page.review.ready", { count })} </strong>}
      {t(game.has_secrets ? "page.review.welcome.secrets" : "page.review.welcome")}
    </p>
  );
}

export function LastRemark({ game, link, end }: Opened) {
  const { t } = useWords();
  const outcome = link.outcome ?? end.outcome;
  if (!outcome) return <p>{t("page.review.unfinished")}</p>;
  return (
    <p>
      <strong>{whoWon(outcome, t)}</strong> {howItEnded(game.name, outcome, t)}
    </p>
  );
}
