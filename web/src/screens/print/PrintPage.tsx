import { useState } from "preact/hooks";
import { ownName } from "../../shell/i18n/language";
import { useWords } from "../../shell/i18n/words";
import { NotFound } from "../../shell/NotFound";
import { type Game, useSite, useTitle } from "../../shell/site";
import { storedInTab } from "../../shell/storage";
import { Page } from "../../shell/TopBar";
import { useLoaded } from "../../transport/useLoaded";
import { saveFile } from "../../ui/download";
import { Choice, isWithin } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useAttempt } from "../../ui/useAttempt";
import { isChanged } from "../rules/options";
import { useSavedSets } from "../sets/saved";
import { useOptions } from "../sets/useOptions";
import { Fold, Options, RuleGroups } from "../setup/Options";
import { useChosenOptions } from "../setup/usePlan";
import { type Chosen, KitField } from "./KitField";
import { type KitOption, loadOptions, loadPdf, type Order } from "./order";
import "./print.css";
import { usePreview } from "./usePreview";

/** Where printers are usually loaded with Letter. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/i;

const USUAL: Record<string, Chosen> = LETTER_REGIONS.test(navigator.language)
  ? { paper: "letter" }
  : {};

interface Choices {
  language?: string;
  chosen?: Record<string, Chosen>;
}

const choices = storedInTab<Record<string, Choices>>("omino.print.1", {});

export function PrintPage({ game }: { game: Game }) {
  return game.parts.includes("kit") ? <KitPage game={game} /> : <NotFound />;
}

function KitPage({ game }: { game: Game }) {
  const { t } = useWords();
  const options = useLoaded(game.name, () => loadOptions(game.name));
  const title = t("page.print.title", { game: `${game.name}.title` });
  useTitle(title);
  return (
    <Page kind="print">
      <header>
        <h1>{title}</h1>
        <p class="soft">{t("page.print.about")}</p>
      </header>
      {options && <KitForm game={game} options={options} />}
      <p class="soft">
        {t(`${game.name}.credit`)} {t("page.print.unofficial")}
      </p>
    </Page>
  );
}

function KitForm({ game, options }: { game: Game; options: KitOption[] }) {
  const { t, say, language: spoken } = useWords();
  const { languages } = useSite();
  const saved = useSavedSets(game.name);
  const kept = choices.use()[game.name];
  const { language = spoken, chosen = USUAL } = kept ?? {};
  const keep = (part: Choices) =>
    choices.update((all) => ({ ...all, [game.name]: { ...kept, ...part } }));
  const choosing = useChosenOptions(game);
  const { shown, sent } = useOptions(game, options, {
    ...(choosing.values as typeof chosen),
    ...chosen,
  });
  const own = options.map(({ name }) => name);
  const rules = game.options.filter(({ name }) => !own.includes(name));
  const table = useOptions(game, rules, choosing.values).shown;
  const [downloaded, setDownloaded] = useState("");
  const { attempt, busy, alert, dismiss } = useAttempt();

  const setsFor = (option: KitOption) => (option.name === game.sets?.option ? saved : []);
  const valueFor = (option: KitOption) => shown[option.name] ?? option.default;
  const order: Order = { language, options: { ...table, ...sent } };
  const stray = options.some((option) => isOutOfRange(option, valueFor(option)));
  const done = downloaded === JSON.stringify(order);
  const { preview, refusal } = usePreview(game.name, stray ? null : order, done);
  const problem = !done && refusal && say(refusal);

  const download = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setDownloaded("");
    attempt(async () => {
      saveFile(`${game.name}-${order.language}.pdf`, await loadPdf(game.name, order));
      setDownloaded(JSON.stringify(order));
    });
  };

  return (
    <div class="print-desk">
      <form class="card padded" onSubmit={download} onInput={dismiss}>
        <h2>{t("page.print.choices")}</h2>
        {options.map((option) => (
          <KitField
            key={option.name}
            option={option}
            sets={setsFor(option)}
            value={valueFor(option)}
            onChange={(value) => keep({ chosen: { ...chosen, [option.name]: value } })}
          />
        ))}
        <Choice
          label={t("page.print.language")}
          value={order.language}
          choices={languages.map((code) => [code, ownName(code)])}
          onChange={(code) => keep({ language: code })}
        />
        <Fold title={t("page.print.rules")} inUse={rules.some((it) => isChanged(it, table))}>
          <Options {...choosing} without={own} />
          <RuleGroups {...choosing} />
        </Fold>
        {game.sets && <a href={`/sets/${game.name}`}>{t("page.print.sets")}</a>}
        {problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          alert
        )}
        <button type="submit" class="button primary large">
          <Icon name="save" />
          {t(busy ? "page.print.making" : "page.print.download")}
        </button>
        <p class="note" role="status">
          {done && <strong>{t("page.print.done")} </strong>}
          {t("page.print.scale")}
        </p>
      </form>
      <figure class="print-preview" data-stale={stray || Boolean(problem)}>
        <div class="print-sheet">
          {preview && (
            <img
              src={`data:image/svg+xml,${encodeURIComponent(preview.picture)}`}
              alt={t("page.print.preview")}
            />
          )}
        </div>
        <figcaption class="soft" aria-live="polite">
          {preview && !stray && !problem && t("page.print.sheets", { count: preview.sheets })}
        </figcaption>
      </figure>
    </div>
  );
}

function isOutOfRange({ range }: KitOption, value: Chosen): boolean {
  const [low = 0, high = 0] = range ?? [];
  return range !== null && !isWithin(Number(value), { low, high, decimal: true });
}
