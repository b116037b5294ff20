import "./even.css";
import { useMemo, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { changeSettings, settings } from "../../shell/settings";
import { type Game, useSite, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import { useUndo } from "../../ui/useUndo";
import { catchUp, forget, matches, playEven, standingOf } from "./matches";
import { Progress, Stairs, stepName } from "./Progress";

/** The games after which a rating is no longer called a first guess. */
const SETTLING_GAMES = 8;

/** A player's rating, his next opponent, and how he came there. */
export function EvenPage({ game }: { game: Game }) {
  const { t } = useWords();
  const all = matches.use();
  const known = [
    ...new Set(
      Object.values(all)
        .map(({ player }) => player)
        .reverse(),
    ),
  ];
  const [chosen, setChosen] = useState<string | null>(null);
  const typed = chosen ?? known[0] ?? settings.get().name;
  const player =
    known.find((name) => name.toLowerCase() === typed.trim().toLowerCase()) ?? typed.trim();
  const standing = useMemo(() => standingOf(game, player, all), [game, player, all]);
  const { own, counted, rating, next, unfinished } = standing;
  const { attempt, busy, alert } = useAttempt();
  const undo = useUndo();
  useLoaded(game.name, () => catchUp(game));
  useTitle(t("page.even.title"));

  const play = (event: Event) => {
    event.preventDefault();
    if (!settings.get().name) changeSettings({ name: player });
    attempt(() => playEven(game, player, t("core.player", { number: 1 })));
  };
  const restart = () => {
    setChosen(player);
    undo.offer(t("page.even.forgotten"), forget(own.map(({ id }) => id)));
  };
  const stage = counted.length < SETTLING_GAMES ? "settling" : "settled";
  const step = unfinished?.step ?? next;
  return (
    <Page kind="even">
      <header class="setup-head">
        <div class="cover felt">
          <game.Cover />
        </div>
        <div>
          <h1>{t("page.even.title")}</h1>
          <p class="soft">{t("page.even.help", { game: `${game.name}.title` })}</p>
        </div>
      </header>
      <div class="even-columns">
        <form class="card padded" onSubmit={play}>
          <Who known={known} name={typed} onChange={setChosen} />
          <dl class="even-figures">
            <div>
              <dt>{t("page.even.rating")}</dt>
              <dd>{counted.length ? rating : "?"}</dd>
              <dd class="soft">{t(`page.even.${stage}`, { count: counted.length })}</dd>
            </div>
            <div>
              <dt>{t("page.even.opponent", { count: (game.seats[0] ?? 0) - 1 })}</dt>
              <dd>{t(`core.level.${step.level}`)}</dd>
              <dd class="soft">{stepName(step, t)}</dd>
            </div>
          </dl>
          <Stairs ladder={game.ladder} current={step} />
          {alert}
          <button type="submit" class="button primary large" disabled={busy}>
            {t(unfinished ? "page.even.resume" : "page.play")}
          </button>
        </form>
        <section class="card padded">
          <h2>{t(counted.length ? "page.even.progress" : "page.even.how")}</h2>
          {counted.length ? (
            <Progress game={game} standing={standing} />
          ) : (
            <p>{t("page.even.how.help")}</p>
          )}
          <p class="soft">{t("page.even.terms")}</p>
          {counted.length > 0 && (
            <Button look="quiet" icon="rotate" onClick={restart}>
              {t("page.even.restart")}
            </Button>
          )}
        </section>
      </div>
      {undo.bar}
    </Page>
  );
}

/** Each person who shares the device has a rating of his own. */
function Who(props: { known: string[]; name: string; onChange(name: string): void }) {
  const { known, name, onChange } = props;
  const { t } = useWords();
  const { longest_name } = useSite();
  const [adding, setAdding] = useState(false);
  const typing = adding || !known.includes(name);
  return (
    <div class="even-who">
      {known.length > 0 && (
        <Select<string | null>
          aria-label={t("page.setup.who")}
          value={typing ? null : name}
          choices={[
            ...known.map((each) => [each, each || t("core.player", { number: 1 })] as const),
            [null, t("page.even.another")],
          ]}
          onChange={(chosen) => {
            setAdding(chosen === null);
            onChange(chosen ?? "");
          }}
        />
      )}
      {typing && (
        <input
          class="input"
          aria-label={t("page.even.name")}
          placeholder={t("page.even.name")}
          maxLength={longest_name}
          autocomplete="off"
          required={known.includes("")}
          value={name}
          onInput={(event) => {
            setAdding(true); // The field stays when a known name is typed on the way.
            onChange(event.currentTarget.value);
          }}
        />
      )}
    </div>
  );
}
