import { useContext, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Message } from "../shell/i18n/format";
import { useWords } from "../shell/i18n/words";
import { Dialog } from "../ui/Dialog";
import type { Effect } from "./contract";
import type { Narrated } from "./InWords";
import { Seating } from "./seating";

const LONGEST_MOVE = 60;

type Props<E extends Effect> = Narrated<E> & { help: boolean; onClose(): void };

/** Plays a move that is typed, or picked from a list in words. It also lists the board's keys. */
export function MoveDialog<E extends Effect>({ table, narrator, help, onClose }: Props<E>) {
  const { t, say } = useWords();
  const { idle } = useContext(Seating);
  const id = useId();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Message | null>(null);
  const sending = useRef(false);
  const field = useRef<HTMLInputElement>(null);
  const summary = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a touch screen the field would raise a keyboard over the list.
    if (help) summary.current?.focus();
    else if (!matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, []);

  const offers = useMemo(
    () =>
      Object.entries(table.moves).map(([move, all]) => [move, narrator.offer(move, all)] as const),
    [table.moves, t],
  );
  const wanted = plain(typed).split(" ");
  const listed = offers.filter((offer) =>
    wanted.every((word) => plain(offer.join(" ")).includes(word)),
  );

  const play = async (move: string) => {
    if (sending.current || offers.length === 0) return;
    sending.current = true;
    setRefusal(null);
    const reason = await table.play(move).finally(() => (sending.current = false));
    if (reason) setRefusal(reason);
    else onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void play(typed.trim());
  };

  return (
    <Dialog title={t("page.words.title")} onClose={onClose}>
      <details class="key-help" open={help}>
        <summary ref={summary}>{t("page.words.keys")}</summary>
        <Keys keys={narrator.keys} />
      </details>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys are those of its controls */}
      <div class="move-entry" onKeyDown={walk}>
        <form onSubmit={submit}>
          <label for={id}>{t("page.words.type")}</label>
          <input
            ref={field}
            id={id}
            class="input"
            required
            maxLength={LONGEST_MOVE}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-describedby={`${id}-help`}
            aria-invalid={refusal !== null}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setRefusal(null);
            }}
          />
          <button type="submit" class="button primary" disabled={offers.length === 0}>
            {t("page.play")}
          </button>
          <p id={`${id}-help`} class="soft">
            {narrator.notation}
          </p>
        </form>
        <div role="alert">{refusal && <p class="problem">{say(refusal)}</p>}</div>
        <p role="status" class="soft">
          {offers.length ? t("page.words.count", { count: listed.length }) : idle}
        </p>
        <ul aria-label={t("page.words.list")}>
          {listed.map(([move, words]) => (
            <li key={move}>
              <button
                type="button"
                data-advised={move === table.advice?.move}
                onClick={() => play(move)}
              >
                <span>{words}</span> <code>{move}</code>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function Keys({ keys }: { keys: [string, string][] }) {
  const { t } = useWords();
  const all = [
    ...keys,
    ["M", t("page.words.key.moves")],
    ["S", t("page.words.key.summary")],
    ["H", t("page.words.key.hint")],
    ["?", t("page.words.key.help")],
  ];
  return (
    <dl>
      {all.map(([key, action]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Without case or accents. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The up and down arrows go from the field through the list. */
function walk(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [
    ...(event.currentTarget as Element).querySelectorAll<HTMLElement>("input, li button"),
  ];
  stops[Math.max(0, stops.indexOf(event.target as HTMLElement)) + step]?.focus();
}
