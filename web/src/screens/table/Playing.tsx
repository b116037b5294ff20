import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Seating } from "../../board/seating";
import type { Message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { stopOffering } from "../../shell/keyring";
import { navigate } from "../../shell/router";
import { TopBar } from "../../shell/TopBar";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { Urgent } from "../../ui/urgent";
import { keepGame } from "../archive/archive";
import { noteTable } from "../even/matches";
import { RulesDialog } from "../rules/RulesDialog";
import { Announcer } from "./Announcer";
import { Banners, OfferBanner } from "./Banners";
import { Curtain } from "./Curtain";
import { HintBanner } from "./HintBanner";
import { recentMoves } from "./history";
import { Panel } from "./Panel";
import { noteRematch } from "./Rematches";
import { headline, Result } from "./Result";
import { explainMove, type Sitting, sendMove } from "./sitting";
import { optionsAt, TermsLine } from "./Terms";
import { useAlerts } from "./useAlerts";
import { useHint } from "./useHint";
import type { HotSeat } from "./useHotSeat";
import { useRequests } from "./useRequests";

interface Props {
  sitting: Sitting;
  screen: boolean;
  banners: ComponentChildren;
  hotSeat: HotSeat;
  /** The view is still that of someone who no longer has the device in hand. */
  veiled: boolean;
}

/** A table whose game has begun: the board, and all that stands round it. */
export function Playing({ sitting, screen, banners, hotSeat, veiled }: Props) {
  const { t } = useWords();
  const { game, table, log, held } = sitting;
  const seating = useContext(Seating);
  const requests = useRequests(sitting);
  const hinting = useHint(sitting);
  const [open, setOpen] = useState<"rules" | "panel" | null>(null);
  const [folded, setFolded] = useState(false);
  const sending = useRef(new Map<number, Promise<Message | null>>()).current;
  const { seat, to_move: toMove } = table;
  const recent = useMemo(() => recentMoves(log, seat, toMove), [log, seat, toMove]);
  // Past a limit, the server lists legal moves without their effects.
  const moves = useMemo(
    () => Object.fromEntries(table.legal_moves.map((move) => [move, table.effects[move] ?? []])),
    [table],
  );
  const hints = table.hints && held.length > 0 && table.status === "playing";
  const curtained = seat === null ? hotSeat.curtained(table) : null;
  const asked = table.offer?.waiting.some((waiting) => held.includes(waiting));
  useAlerts(sitting);
  useAftermath(sitting, screen);

  // A second press, while the first is on its way, plays nothing. It goes by ply, since the socket
  // can show a move, and so invite the next, before its request has been answered.
  const play = (move: string) => {
    const { ply } = table;
    const answer = sending.get(ply) ?? sendMove(sitting, move).finally(() => sending.delete(ply));
    sending.set(ply, answer);
    return answer;
  };
  const thinking = toMove !== null && seating.players[toMove]?.bot;
  const watching =
    held.length === 0 && !screen && !sitting.keys.host ? `${t("page.watching")} ` : "";
  const idle =
    toMove === null
      ? headline(sitting, t)
      : watching + t(thinking ? "page.turn.thinking" : "page.turn.waiting", { seat: toMove });
  const idleAction = folded && (
    <Button look="primary" onClick={() => setFolded(false)}>
      {t("page.result")}
    </Button>
  );
  const heading = (
    <>
      <h1>{t(`${game.name}.title`)}</h1>
      <TermsLine sitting={sitting} />
    </>
  );
  const panel = (
    <Panel
      sitting={veiled ? { ...sitting, log: [] } : sitting}
      requests={requests}
      onDone={() => setOpen(null)}
    />
  );

  return (
    <Urgent.Provider value={asked && <OfferBanner sitting={sitting} requests={requests} />}>
      <div
        class="table-page"
        data-status={table.status}
        data-ply={table.ply}
        data-viewer={seat}
        data-hints={hints}
      >
        <TopBar heading={heading}>
          {game.has_secrets && seating.shared && seat !== null && (
            <IconButton
              icon="eye"
              label={t("page.curtain.drop")}
              onClick={() => hotSeat.show(null)}
            />
          )}
          {hints && (
            <IconButton
              icon="bulb"
              label={t("page.hint")}
              disabled={!hinting.possible}
              onClick={hinting.next}
            />
          )}
          {requests.offered.takeBack && (
            <span class="without-panel">
              <IconButton
                icon="undo"
                label={t("page.take_back")}
                disabled={!requests.takeBack}
                onClick={() => requests.takeBack?.()}
              />
            </span>
          )}
          <IconButton icon="book" label={t("page.rules")} onClick={() => setOpen("rules")} />
          <span class="without-panel">
            <IconButton icon="list" label={t("page.panel")} onClick={() => setOpen("panel")} />
          </span>
        </TopBar>
        <div class="banners">
          <Banners sitting={sitting} requests={requests} />
          {banners}
          {hints && <HintBanner sitting={sitting} hinting={hinting} />}
        </div>
        <main class="stage felt">
          <Seating.Provider value={{ ...seating, idle, idleAction }}>
            <game.Board
              view={table.view}
              seat={seat}
              shared={seating.shared}
              toMove={toMove}
              scores={table.scores}
              moves={moves}
              log={log}
              recent={recent}
              advice={hinting.advice}
              play={play}
              explain={(move) => explainMove(sitting, move)}
            />
          </Seating.Provider>
          {curtained !== null && (
            <Curtain key={curtained} seat={curtained} onLift={() => hotSeat.show(curtained)} />
          )}
          {table.status === "over" && !folded && (
            <Result
              sitting={sitting}
              requests={requests}
              screen={screen}
              onFold={() => setFolded(true)}
            />
          )}
        </main>
        <aside class="side">{open !== "panel" && panel}</aside>
        <Announcer />
        {open === "panel" && (
          <Dialog title={t("page.panel")} onClose={() => setOpen(null)}>
            {panel}
          </Dialog>
        )}
        {open === "rules" && (
          <RulesDialog game={game} values={optionsAt(table)} onClose={() => setOpen(null)} />
        )}
      </div>
    </Urgent.Provider>
  );
}

/** A finished game leaves the home page, and whoever sees a rematch agreed is taken to it. */
function useAftermath({ table }: Sitting, screen: boolean): void {
  const { id, status, next, offer } = table;
  const followed = useRef(next !== null);
  useLayoutEffect(() => noteTable(table), [table]);
  useEffect(() => {
    if (status === "over") {
      stopOffering(id);
      void keepGame(table);
      noteRematch(table);
    }
    if (!next) return;
    if (!followed.current) navigate(`/t/${next.id}${screen ? "/screen" : ""}`);
    followed.current = true;
  }, [id, status, next, offer, screen]);
}
