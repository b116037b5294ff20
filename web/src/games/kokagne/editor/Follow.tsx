/** Follows a real game, one question at a time. The server keeps the books, and says what is next. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { PanelProps } from "../../../screens/real/contract";
import type { Followed } from "../../../screens/real/judge";
import { Bench, useUnfinished } from "../../../screens/real/parts";
import { useHint } from "../../../screens/real/useHint";
import { linkTo } from "../../../screens/study/link";
import { Named } from "../../../screens/study/Named";
import { Icon } from "../../../ui/Icon";
import { IconButton } from "../../../ui/IconButton";
import { readAdvice } from "../advice";
import { boxAround, notation } from "../geometry";
import { type Effect, ofKind } from "../types";
import { isBegun } from "./Colours";
import type { Books, Draft } from "./draft";
import { Felt, Whereabouts } from "./Laying";
import { anotherGame, whatWasDrawn, whatWasLaid, whichTile, whoGetsTheGift } from "./questions";
import { Seats } from "./Seats";
import { type Bookkeeping, useBooks } from "./useBooks";
import { useReferee } from "./useReferee";
import { useEditorWords } from "./words";

export function Follow(props: PanelProps<Draft>) {
  const { names, hand_sizes } = props.draft;
  return (
    <Named names={hand_sizes.map((_, seat) => names[seat]?.trim() ?? "")}>
      <Loading {...props} />
    </Named>
  );
}

function Loading(props: PanelProps<Draft>) {
  const { t, say } = useEditorWords();
  const keeping = useBooks(props);
  const { followed, books, refusal, delayed } = keeping;
  if (followed && books) return <Questions {...props} {...{ keeping, followed, books }} />;
  return (
    <p class="real-prompt" role="status">
      {refusal ? say(refusal) : delayed && t("page.real.delayed")}
    </p>
  );
}

type Props = PanelProps<Draft> & { keeping: Bookkeeping; followed: Followed; books: Books };

function Questions({ game, draft, onChange, onUnfinished, keeping, followed, books }: Props) {
  const words = useEditorWords();
  const { t, say } = words;
  const { seat, turn, phase, table } = books;
  const { outcome, moves, position, notes } = followed;
  const mine = seat === turn;
  const drawn = seat === null || outcome ? 0 : (books.hand_sizes[seat] ?? 0) - draft.hand.length;
  const placing = !outcome && drawn <= 0 && phase === "place";
  const referee = useReferee(keeping, table, draft.shape, placing);
  const { laying, verdict } = referee;
  const { placement, lens } = laying;
  const begun = isBegun(placement.tile);
  const [spelled, setSpelled] = useState(draft.shape);
  useLayoutEffect(() => setSpelled(draft.shape), [keeping.moment]);
  const unfinished = begun
    ? "page.kokagne.editor.unfinished"
    : isBegun(spelled)
      ? "page.kokagne.editor.draw.unfinished"
      : null;
  useUnfinished(onUnfinished, unfinished);

  const hint = useHint(position && { start: position, moves: [] });
  const advised = readAdvice(hint.advice);
  useLayoutEffect(() => {
    if (!hint.advice) return;
    if (advised.placement) return laying.aim(advised.placement);
    laying.cancel();
    const cells = advised.cells.map((cell) => ({ tile: "?", ...cell }));
    if (cells.length) lens.show(boxAround(cells));
  }, [JSON.stringify(hint.advice)]);

  const ask = () => {
    const { tell } = keeping;
    const now = { words, draft, onChange, books, moves, tell, laying, hint: position && hint };
    if (outcome) return anotherGame(now, game.name, outcome);
    if (drawn > 0) return whatWasDrawn(now, drawn, spelled, setSpelled);
    if (!placing) return whoGetsTheGift(now);
    return mine ? whichTile(now) : whatWasLaid(now);
  };
  const question = ask();

  const hinted = hint.advice?.move === notation(placement);
  const trouble =
    keeping.delayed || referee.delayed
      ? t("page.real.delayed")
      : keeping.refusal && say(keeping.refusal);
  const prompt = hint.alert ?? (
    <span>
      {placing && <Whereabouts {...laying} />}
      {trouble || (!hinted && verdict?.text) || hint.text || question.text}
    </span>
  );
  const effects = followed.effects as Effect[];
  const aiming = placing && (begun || laying.moved || !mine);
  const picture = (
    <div class="kk-following">
      <Seats books={books} ranks={outcome?.ranks} />
      {notes.length > 0 && (!effects.length || (mine && !position)) && drawn <= 0 && (
        <p class="kk-note">{notes.map(say).join(" ")}</p>
      )}
      <Felt
        laying={laying}
        drawn={{
          ghost: referee.older || aiming ? referee.ghost : null,
          refused: referee.refused,
          recent: ofKind("laid", effects),
          scored: ofKind("run", effects),
          // A hinted tile is the ghost, which shows its own runs.
          advised: advised.placement ? readAdvice(null) : advised,
        }}
      >
        {(begun || referee.older) && (
          <IconButton icon="close" label={t("page.cancel")} onClick={laying.cancel} />
        )}
        {position && !begun && !referee.older && (
          <a
            class="icon-button"
            aria-label={t("page.real.analyse")}
            title={t("page.real.analyse")}
            href={linkTo("analysis", {
              start: position,
              moves: [],
              seat: seat ?? undefined,
              guessed: true,
            })}
          >
            <Icon name="graph" />
          </a>
        )}
      </Felt>
    </div>
  );
  const mood = trouble ? undefined : (verdict?.mood ?? (outcome ? "good" : undefined));
  return (
    <Bench {...{ picture, prompt, mood }} onKey={(key) => question.onKey?.(key) ?? false}>
      <div class="kk-answers">{question.controls}</div>
    </Bench>
  );
}
