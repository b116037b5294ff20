import "./review.css";
import { useMemo, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { reasonOf } from "../../transport/request";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { useScrollStop } from "../../ui/useScrollStop";
import { Actions } from "../study/Actions";
import { type Opened, subtitleOf } from "../study/Opening";
import { PlayOnDialog } from "../study/PlayOnDialog";
import { Stepper } from "../study/Stepper";
import { StudyScreen, showBoard } from "../study/StudyScreen";
import { useKept } from "../study/useKept";
import { useSight } from "../study/useSight";
import { Graph } from "./Graph";
import { FirstRemark, LastRemark, MoveRemark, type Remark } from "./Remarks";
import { JudgedMoves, KeyMoves, Tally, TurningPoints } from "./Summary";
import { FAULTS, type Judged, judgeInstead, lead, useReview } from "./useReview";

/** What is shown of a move: itself, the better one, or another that is chosen, weighed, judged. */
type Showing = "played" | "better" | "choosing" | "weighing" | Judged;

/**
 * Step 0 is the start, and the last is the end. Each step between is a move, drawn on the board
 * as its player saw it, since that is where the coach's marks belong.
 */
export function ReviewBoard(opened: Opened) {
  const { game, link, end } = opened;
  const { start, moves, names, seat: own = 0 } = link;
  const { t, say } = useWords();
  const { review, failure, resume } = useReview(link);
  const last = moves.length + 1;
  const [step, setStep] = useKept("step", link.ply === undefined ? 0 : link.ply + 1);
  const [showing, setShowing] = useState<Showing>("played");
  const [playingOn, setPlayingOn] = useState(false);
  const scrolling = useScrollStop<HTMLDivElement>();
  const ply = Math.max(step - 1, 0);
  const moment = useSight({ start, moves: moves.slice(0, ply) }, step % last ? "mover" : own);
  const sight = moment.fresh ? (moment.seen?.sight ?? null) : null;
  const judged = review.moves[step - 1];
  const remark = useMemo(() => judged && remarkOn(judged, showing), [judged, showing]);
  const advice = useMemo(
    () => sight && remark && { marks: remark.reason.marks, move: remark.move },
    [sight, remark],
  );
  const trying = showing !== "played" && showing !== "better";

  const go = (to: number) => {
    setStep(to);
    setShowing("played");
    showBoard();
  };
  const tryMove = async (move: string) => {
    const settle = (next: Showing) => setShowing((now) => (now === "weighing" ? next : now));
    if (!judged) return null;
    setShowing("weighing");
    try {
      settle(await judgeInstead(link, judged, move));
      return null;
    } catch (error) {
      settle("choosing");
      return reasonOf(error);
    }
  };
  const words = () => {
    if (moment.failure) return <p class="problem">{say(moment.failure)}</p>;
    if (step === last) return <LastRemark {...opened} />;
    if (step === 0) return <FirstRemark game={game} review={review} />;
    if (remark) return sight && <MoveRemark game={game} sight={sight} remark={remark} />;
    return <p>{t(`page.review.${judged ? showing : "pending"}`, { seat: judged?.seat ?? 0 })}</p>;
  };
  const ranks = (link.outcome ?? end.outcome)?.ranks ?? [];
  const won = (seat: number) => ranks[seat] === 1 && ranks.some((rank) => rank > 1);
  const first = lead(review, own, won(own));
  const summary = { game, end, review, step, go };
  const more = (
    <>
      <TurningPoints {...summary} />
      <KeyMoves {...summary} won={won} />
      <Tally {...summary} />
      <JudgedMoves {...summary} />
      <Actions game={game} page="review" link={{ ...link, ply }} sight={sight} />
    </>
  );
  return (
    <StudyScreen
      {...{ game, names, advice, more }}
      seen={moment.seen}
      title={t("page.review")}
      subtitle={
        subtitleOf(link, t) ??
        (step % last ? t("page.review.step", { step, count: moves.length }) : undefined)
      }
      shared
      bare={showing !== "choosing"}
      side={own}
      idle={trying ? t("page.review.weighing") : undefined}
      onMove={showing === "choosing" ? tryMove : undefined}
    >
      <div
        class="review-card"
        data-choosing={showing === "choosing"}
        data-done={review.done}
        data-fault={!!remark && FAULTS.includes(remark.verdict)}
      >
        <Graph
          review={review}
          players={end.players}
          mover={end.log[step - 1]?.seat}
          step={step}
          last={last}
          go={go}
        />
        {!review.done && (
          <label class="review-progress soft">
            {t("page.review.progress")}
            <progress max={moves.length || 1} value={review.moves.length} />
          </label>
        )}
        <div ref={scrolling} class="remark" aria-live="polite" aria-atomic="true">
          {failure && <p class="problem">{say(failure)}</p>}
          {words()}
        </div>
        {trying ? (
          <div class="stepper">
            <IconButton icon="close" label={t("page.review.back")} onClick={() => go(step)} />
            {remark && (
              <Button onClick={() => setShowing("choosing")}>{t("page.review.another")}</Button>
            )}
            <Button disabled={!sight} onClick={() => setPlayingOn(true)}>
              {t("page.review.play_on")}
            </Button>
          </div>
        ) : (
          <Stepper at={step} last={last} go={go}>
            {failure ? (
              <Button onClick={resume}>{t("page.review.resume")}</Button>
            ) : judged ? (
              <>
                <Button
                  disabled={judged.best === judged.move}
                  onClick={() => setShowing(showing === "better" ? "played" : "better")}
                >
                  {t(showing === "better" ? "page.review.played" : "page.review.better")}
                </Button>
                <Button onClick={() => setShowing("choosing")}>{t("page.review.retry")}</Button>
              </>
            ) : (
              first && (
                <Button look="primary" onClick={() => go(first.ply + 1)}>
                  {t(first.label)}
                </Button>
              )
            )}
          </Stepper>
        )}
      </div>
      {playingOn && sight && (
        <PlayOnDialog game={game} sight={sight} onClose={() => setPlayingOn(false)} />
      )}
    </StudyScreen>
  );
}

function remarkOn(judged: Judged, showing: Showing): Remark | null {
  if (showing === "played") return judged;
  if (showing !== "better") return typeof showing === "string" ? null : showing;
  return { seat: judged.seat, move: judged.best, verdict: "best", reason: judged.best_reason };
}
