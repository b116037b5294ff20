import "./real.css";
import { useEffect, useState } from "preact/hooks";
import { currentPath } from "../../shell/addresses";
import { message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { NotFound } from "../../shell/NotFound";
import { trimAddress } from "../../shell/router";
import { type Game, useTitle } from "../../shell/site";
import { TopBar } from "../../shell/TopBar";
import { Failure } from "../../transport/request";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import type { Editor } from "./contract";
import { HelpScreen } from "./HelpScreen";
import { type Judged, judgeWork, lackOf } from "./judge";
import { TextDialog } from "./TextDialog";
import { useDraft, type Work } from "./useDraft";

/** The board has an address of its own, so that Back and a reload do what is expected. */
const BOARD = "#board";

export function RealTablePage({ game }: { game: Game }) {
  return game.editor ? <RealTable game={game} editor={game.editor} /> : <NotFound />;
}

function RealTable({ game, editor }: { game: Game; editor: Editor<unknown, unknown> }) {
  const { t, say } = useWords();
  const { work, change, undo, redo } = useDraft(game.name, editor);
  const [open, setOpen] = useState(editor.tabs[0]);
  /** A panel begins afresh, without its cursor, when the whole draft is replaced. */
  const [loads, setLoads] = useState(0);
  const [texting, setTexting] = useState(false);
  const [judged, setJudged] = useState<Judged | null>(null);
  const { attempt, busy, alert, dismiss } = useAttempt();
  const [unfinished, onUnfinished] = useState<string | null>(null);
  const title = t("page.real");
  useTitle(title);

  const show = () =>
    attempt(async () => {
      const here = currentPath();
      const answer = await judgeWork(game, editor, work);
      if (currentPath() !== here) return;
      if (location.hash !== BOARD) history.pushState(null, "", BOARD);
      setJudged(answer);
    });
  useEffect(dismiss, [work.draft, unfinished]);
  useEffect(() => {
    if (location.hash === BOARD) show();
  }, []);
  useEffect(() => {
    const follow = () => (location.hash === BOARD ? show() : setJudged(null));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  });

  const backToEditor = () => {
    trimAddress();
    setJudged(null);
  };
  if (judged?.position && !judged.guessed) {
    return (
      <HelpScreen
        {...{ game, title, position: judged.position }}
        onPlayed={({ view, position }) =>
          change({ draft: editor.draftOf(view, work.draft), exact: position })
        }
        onEdit={backToEditor}
      />
    );
  }

  const tabs = editor.tabs.filter(({ part }) => !part || game.parts.includes(part));
  const lack = lackOf(editor, work);
  const goOn = () => {
    if (lack && lack.tab !== open) {
      setOpen(lack.tab);
      announce(say(lack.told));
    } else if (!busy) show();
  };
  const onChange = (draft: unknown) => change({ draft, exact: null });
  const panel = { game, draft: work.draft, onChange, onUnfinished };
  const leaving = (act: () => void) => () => {
    if (unfinished) attempt(() => Promise.reject(new Failure(422, message(unfinished))));
    else act();
  };
  const told = (act: (() => void) | undefined, key: string) => () => {
    act?.();
    if (act) announce(t(key));
  };
  const [back, forth] = [told(undo, "page.real.undone"), told(redo, "page.real.redone")];
  const load = (other: Work) => {
    change(other);
    setLoads(loads + 1);
  };
  const clear = told(() => load({ draft: editor.blank, exact: null }), "page.real.cleared");
  const bar = (
    <TopBar heading={<h1>{title}</h1>}>
      <IconButton icon="undo" label={t("page.real.undo")} disabled={!undo} onClick={back} repeats />
      <span class="real-redo">
        <IconButton
          icon="undo"
          label={t("page.real.redo")}
          disabled={!redo}
          onClick={forth}
          repeats
        />
      </span>
      {judged ? (
        <IconButton
          key="edit"
          icon="pencil"
          label={t("page.real.edit")}
          onClick={leaving(backToEditor)}
        />
      ) : (
        <IconButton icon="copy" label={t("page.real.text")} onClick={() => setTexting(true)} />
      )}
    </TopBar>
  );
  if (judged && editor.Follow) {
    return (
      <div class="table-page real-page">
        {bar}
        <main class="real-following">
          {alert}
          <editor.Follow {...panel} />
        </main>
      </div>
    );
  }
  return (
    <div class="table-page real-page">
      {bar}
      <main class="real-main">
        <div class="real-tabs">
          {tabs.map((tab) => (
            <button
              key={tab.word}
              type="button"
              aria-pressed={tab === open}
              onClick={leaving(() => setOpen(tab))}
            >
              {t(tab.word)}
            </button>
          ))}
        </div>
        {open && <open.Panel key={`${open.word} ${loads}`} {...panel} />}
        <div class="real-foot">
          {alert}
          <IconButton icon="trash" label={t("page.real.clear")} onClick={clear} />
          <p class="soft">{!alert && (lack ? say(lack.told) : t("page.real.ready"))}</p>
          <Button look="primary" onClick={leaving(goOn)}>
            {t("page.real.go")}
            <Icon name="next" />
          </Button>
        </div>
      </main>
      {texting && (
        <TextDialog {...{ game, editor, work }} onRead={load} onClose={() => setTexting(false)} />
      )}
    </div>
  );
}
