import { useEffect, useMemo } from "preact/hooks";
import { InWords } from "../../../board/InWords";
import { Prompt } from "../../../board/Prompt";
import { useWords } from "../../../shell/i18n/words";
import { setSwitch, useSwitch } from "../../../shell/settings";
import { Icon } from "../../../ui/Icon";
import { isFree, useShortcuts } from "../../../ui/shortcuts";
import { after, sceneOf } from "../scene";
import type { Props } from "../types";
import { Controls } from "./Controls";
import { targetsOf } from "./choices";
import { instruction } from "./instruction";
import { narrate } from "./narrator";
import { lastClash } from "./news";
import { Picture } from "./Picture";
import { Reserve } from "./Reserve";
import { Countdown, DuelNotice, Side } from "./Status";
import { useHand } from "./useHand";
import { type Intent, useIntent } from "./useIntent";
import "./board.css";
import "./controls.css";

export const TURN_BOARD = "turn_board";

export function Board(table: Props) {
  const { view, moves, log, seat, shared } = table;
  const words = useWords();
  const turning = useSwitch(TURN_BOARD);
  const near = shared && !turning ? (table.side ?? 0) : (seat ?? 0);
  const intent = useIntent(table);
  const hand = useHand(intent, seat, near);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      event.key === "Escape" && isFree(event) && intent.cancel();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  useShortcuts({ f: intent.flip });

  const history = useMemo(() => log.flatMap((move) => move.effects), [log]);
  const present = useMemo(() => sceneOf(view, history), [view, history]);
  const hovered = moves[intent.hovered ?? ""];
  const movesDominoes = hovered?.some(({ kind }) => kind === "shifted" || kind === "swapped");
  const preview = moves[intent.staged ?? ""] ?? (movesDominoes ? hovered : undefined);
  const scene = preview ? after(present, preview) : present;
  const shown = {
    table,
    scene,
    near,
    intent,
    hand,
    targets: intent.active && !movesDominoes ? targetsOf(moves, intent.pawn) : [],
  };
  const clash = lastClash(table);
  const begun = intent.staged || intent.spare || (intent.pawn && view.phase === "move");
  const choosing = view.phase === "swap" && "pass" in moves;

  return (
    <div
      class="kx"
      data-ply={log.length}
      data-phase={view.phase}
      data-near={near}
      data-active={intent.active}
    >
      <div class="kx-far">
        <Side table={table} seat={1 - near} />
      </div>
      <div class="kx-table">
        <div class="kx-board">
          <Picture key={near} {...shown} clash={clash} previewing={preview !== undefined} />
          <Controls {...shown} />
          <InWords table={table} narrator={narrate(table, present, words)} />
          {shared && <TurnSwitch on={turning} />}
        </div>
      </div>
      <div class="kx-shelf">
        <Countdown table={table} />
        {clash && !choosing && <DuelNotice clash={clash} />}
        <Reserve
          reserve={view.reserve}
          near={near}
          open={choosing}
          intent={intent}
          advised={table.advice?.move ?? null}
        />
      </div>
      <div class="kx-near">
        <Side table={table} seat={near} />
      </div>
      <Prompt text={instruction(table, intent, words)} general={!begun} refusal={intent.refusal}>
        {intent.active && (intent.staged || intent.flip) ? <Actions intent={intent} /> : null}
      </Prompt>
    </div>
  );
}

function TurnSwitch({ on }: { on: boolean }) {
  const label = useWords().t(`page.setting.${TURN_BOARD}`);
  return (
    <button
      type="button"
      class="icon-button kx-turn"
      aria-label={label}
      title={label}
      aria-pressed={on}
      onClick={() => setSwitch(TURN_BOARD, !on)}
    >
      <Icon name="flip" />
    </button>
  );
}

function Actions({ intent }: { intent: Intent }) {
  const { t } = useWords();
  const tool = (key: string, icon: "rotate" | "close", act: () => void) => {
    const label = t(`page.kuixomino.${key}`);
    return (
      <button
        type="button"
        class="button kx-tool"
        aria-label={label}
        data-action={key}
        onClick={act}
      >
        <Icon name={icon} />
        <span>{label}</span>
      </button>
    );
  };
  return (
    <>
      {intent.flip && tool("flip", "rotate", intent.flip)}
      {intent.staged && tool("cancel", "close", intent.cancel)}
      {intent.staged && (
        <button type="button" class="button primary" data-action="confirm" onClick={intent.confirm}>
          {t("page.kuixomino.confirm")}
        </button>
      )}
    </>
  );
}
