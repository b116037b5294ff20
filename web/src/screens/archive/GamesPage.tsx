import "./archive.css";
import { useMemo, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { keyring } from "../../shell/keyring";
import { useSite, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { useAttempt } from "../../ui/useAttempt";
import { useUndo } from "../../ui/useUndo";
import { archive, catchUp, isPending, MOST_GAMES, pastGames } from "./archive";
import { openFile } from "./openFile";
import { PastRow } from "./PastRow";
import { Results } from "./Results";

const AT_ONCE = 10;

export function GamesPage() {
  const { t, language } = useWords();
  const { games } = useSite();
  const all = archive.use();
  const past = useMemo(() => pastGames(all), [all]);
  keyring.use(); // It tells which games are pending.
  const reached = useLoaded("games", catchUp);
  const [shown, setShown] = useState(AT_ONCE);
  const undo = useUndo();
  useTitle(t("page.games.title"));

  const warnings = [
    past.some(([id]) => isPending(id)) && "page.games.full",
    past.length >= MOST_GAMES && "page.games.at_limit",
    reached === false && "page.games.stale",
  ].filter((key) => key !== false);
  const playedAt = (name: string) => past.flatMap(([, each]) => (each.game === name ? each : []));
  return (
    <Page kind="archive">
      <Heading />
      {warnings.map((key) => (
        <p key={key} class="note" role="alert">
          {t(key)}
        </p>
      ))}
      {past.length === 0 ? (
        <Empty looking={reached === null} />
      ) : (
        <div class="archive-columns">
          <section class="past-games">
            <h2 class="unseen">{t("page.games.past")}</h2>
            <ol>
              {past.slice(0, shown).map(([id, each]) => {
                const game = games.find(({ name }) => name === each.game);
                return (
                  game && (
                    <PastRow key={id} id={id} past={each} game={game} offerUndo={undo.offer} />
                  )
                );
              })}
            </ol>
            {past.length > shown && (
              <Button onClick={() => setShown(shown + AT_ONCE)}>{t("page.games.more")}</Button>
            )}
          </section>
          <div class="archive-results">
            {games.map((game) => (
              <Results key={game.name} game={game} played={playedAt(game.name)} />
            ))}
          </div>
        </div>
      )}
      <footer class="soft">
        <p>{t("page.games.open.help")}</p>
        <p>{t("page.games.limits", { most: MOST_GAMES.toLocaleString(language) })}</p>
        <p>{t("page.games.fragile")}</p>
      </footer>
      {undo.bar}
    </Page>
  );
}

function Heading() {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  return (
    <header class="archive-head">
      <h1>{t("page.games.title")}</h1>
      <FileButton disabled={busy} onChoose={(file) => attempt(() => openFile(file))}>
        {t("page.games.open")}
      </FileButton>
      {alert}
    </header>
  );
}

function Empty({ looking }: { looking: boolean }) {
  const { t } = useWords();
  if (looking) return <p role="status">{t("page.games.looking")}</p>;
  return (
    <section class="card padded archive-empty">
      <h2>{t("page.games.none")}</h2>
      <p>{t("page.games.none.help")}</p>
      <a class="button primary" href="/">
        {t("page.choose_game")}
      </a>
    </section>
  );
}
