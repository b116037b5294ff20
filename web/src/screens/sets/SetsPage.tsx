import "./sets.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { NotFound } from "../../shell/NotFound";
import { navigate } from "../../shell/router";
import { type Game, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { Button } from "../../ui/Button";
import { useAttempt } from "../../ui/useAttempt";
import { useUndo } from "../../ui/useUndo";
import type { Sets } from "./contract";
import { builtIn, readFile } from "./files";
import { SetCard } from "./SetCard";
import { type Draft, drafts, newId, saved } from "./saved";
import { LONGEST_NAME, Workshop } from "./Workshop";

export function SetsPage({ game }: { game: Game }) {
  return game.sets ? <Shelf game={game} sets={game.sets} /> : <NotFound />;
}

/** The fragment is the id of the set being painted, so a reload or Back loses nothing. */
function Shelf({ game, sets }: { game: Game; sets: Sets }) {
  const { t } = useWords();
  const [id, setId] = useState(location.hash.slice(1));
  const [lasting, setLasting] = useState(true);
  const undo = useUndo();
  useEffect(undo.forget, [id]);
  useEffect(() => {
    const follow = () => setId(location.hash.slice(1));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  useTitle(t(`page.${game.name}.sets.title`));
  const kept = saved.use(game.name);
  const begun = drafts.use(game.name);
  const open = (next: string) => navigate(`/sets/${game.name}${next && `#${next}`}`);
  const keep = (draft: Draft) => setLasting(drafts.put(draft));
  const begin = (name: string, tiles: string[]) => {
    const draft = { id: newId(), game: game.name, name, tiles, easel: "" };
    if (tiles.length > 0) keep(draft);
    open(draft.id);
  };
  const warning = !lasting && (
    <p class="problem" role="alert">
      {t("page.sets.no_storage")}
    </p>
  );

  if (id) {
    const known = [...begun, ...kept].find((set) => set.id === id);
    return (
      <Page key="workshop" kind="sets">
        {warning}
        <Workshop
          sets={sets}
          draft={{ id, game: game.name, name: "", tiles: [], easel: "", ...known }}
          onChange={keep}
          onSave={(set) => {
            setLasting(saved.put(set));
            drafts.remove(id);
            open("");
          }}
          onClose={() => open("")}
        />
      </Page>
    );
  }
  return (
    <Page key="shelf" kind="sets">
      <header>
        <h1>{t(`page.${game.name}.sets.title`)}</h1>
        <p class="soft">{t(`page.${game.name}.sets.why`)}</p>
      </header>
      {warning}
      {begun.length + kept.length > 0 && (
        <ul class="set-list">
          {begun.map((set) => (
            <SetCard
              key={`draft ${set.id}`}
              {...{ game, sets, set }}
              offerUndo={undo.offer}
              draft
            />
          ))}
          {kept.map((set) => (
            <SetCard key={set.id} {...{ game, sets, set }} offerUndo={undo.offer} draft={false} />
          ))}
        </ul>
      )}
      <NewSet game={game} sets={sets} onBegin={begin} />
      {undo.bar}
    </Page>
  );
}

function NewSet(props: { game: Game; sets: Sets; onBegin(name: string, tiles: string[]): void }) {
  const { game, sets, onBegin } = props;
  const { t } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [fileName, setFileName] = useState("");
  const upload = useAttempt();
  const copy = useAttempt();
  const models = game.options.find((option) => option.name === sets.option)?.choices ?? [];
  const read = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setFileName(file.name);
    upload.attempt(async () => {
      try {
        const name = file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
        onBegin(name, await readFile(game.name, file));
      } finally {
        input.value = ""; // The same file, once mended, must be taken again.
      }
    });
  };
  return (
    <div class="set-ways">
      <section class="card padded">
        <h2>{t("page.sets.paint")}</h2>
        <p class="soft">{t("page.sets.paint.help")}</p>
        <Button icon="pencil" look="primary" onClick={() => onBegin("", [])}>
          {t("page.sets.paint.blank")}
        </Button>
        <fieldset>
          <legend class="soft">{t("page.sets.paint.from")}</legend>
          {models.map((model) => {
            const name = t(`${game.name}.option.${sets.option}.${model}`);
            const start = async () =>
              onBegin(t("page.sets.copy_of", { name }), await builtIn(game.name, `${model}`));
            return (
              <Button key={name} disabled={copy.busy} onClick={() => copy.attempt(start)}>
                {name}
              </Button>
            );
          })}
        </fieldset>
        {copy.alert}
      </section>
      <section class="card padded">
        <h2>{t("page.sets.upload")}</h2>
        <p class="soft">{t(`page.${game.name}.sets.format`)}</p>
        <pre>{t(`page.${game.name}.sets.example`)}</pre>
        <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
        <Button icon="upload" disabled={upload.busy} onClick={() => picker.current?.click()}>
          {t(upload.busy ? "page.sets.upload.reading" : "page.sets.upload.choose")}
        </Button>
        {upload.alert && (
          <div ref={(refusal) => refusal?.scrollIntoView({ block: "nearest" })}>
            <p class="set-name">
              <bdi>{fileName}</bdi>
            </p>
            {upload.alert}
          </div>
        )}
      </section>
    </div>
  );
}
