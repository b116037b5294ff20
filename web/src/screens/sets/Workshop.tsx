import { useRef } from "preact/hooks";
import { message } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { Failure } from "../../transport/request";
import { Button } from "../../ui/Button";
import { useAttempt } from "../../ui/useAttempt";
import type { Sets } from "./contract";
import { asCsv, readFile } from "./files";
import type { Draft, SavedSet } from "./saved";

export const LONGEST_NAME = 60;

interface Props {
  sets: Sets;
  draft: Draft;
  onChange(draft: Draft): void;
  onSave(set: SavedSet): void;
  onClose(): void;
}

/** A set is saved only as the server has read it back, so every saved set can be played. */
export function Workshop({ sets, draft, onChange, onSave, onClose }: Props) {
  const { t } = useWords();
  const { attempt, busy, alert, dismiss } = useAttempt();
  const latest = useRef(draft);
  latest.current = draft;
  const change = (part: Partial<Draft>) => {
    dismiss();
    onChange({ ...draft, ...part });
  };
  const save = async (): Promise<void> => {
    const sent = latest.current;
    const tiles = await readFile(sent.game, new Blob([asCsv(sent.tiles)]));
    const { id, game, name, tiles: painted } = latest.current;
    if (painted.join() !== sent.tiles.join()) return save(); // He has painted on meanwhile.
    if (sets.isHalfDone(latest.current)) {
      throw new Failure(422, message(`page.${game}.sets.half_done`));
    }
    onSave({ id, game, name: name.trim() || t("page.sets.unnamed"), tiles });
  };
  return (
    <>
      <header class="set-head">
        <h1>{t(`page.${draft.game}.sets.workshop`)}</h1>
        <label>
          {t("page.sets.name")}
          <input
            class="input"
            value={draft.name}
            maxLength={LONGEST_NAME}
            placeholder={t("page.sets.unnamed")}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
      </header>
      <sets.Painter work={draft} onChange={({ tiles, easel }) => change({ tiles, easel })} />
      <footer class="setup-foot">
        {alert}
        <Button onClick={onClose}>{t("page.sets.later")}</Button>
        <Button icon="check" look="primary" disabled={busy} onClick={() => attempt(save)}>
          {t("page.sets.save")}
        </Button>
      </footer>
    </>
  );
}
