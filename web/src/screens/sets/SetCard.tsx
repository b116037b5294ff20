import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import type { Game } from "../../shell/site";
import { saveFile } from "../../ui/download";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import type { OfferUndo } from "../../ui/useUndo";
import type { Sets } from "./contract";
import { asCsv } from "./files";
import { drafts, type SavedSet, saved } from "./saved";

interface Props {
  game: Game;
  sets: Sets;
  set: SavedSet;
  draft: boolean;
  offerUndo: OfferUndo;
}

export function SetCard({ game, sets, set, draft, offerUndo }: Props) {
  const { t } = useWords();
  const name = set.name.trim() || t("page.sets.unnamed");
  const painter = `/sets/${game.name}#${set.id}`;
  const word = draft ? "page.sets.discard" : "page.sets.delete";
  const remove = () =>
    offerUndo(t(`${word}.done`, { name }), (draft ? drafts : saved).remove(set.id));
  const download = () =>
    saveFile(`${name}.csv`, new Blob([asCsv(set.tiles)], { type: "text/csv" }));
  return (
    <li class="card padded">
      <h2 class="set-name">
        <bdi>{name}</bdi> {draft && <span class="tag">{t("page.sets.draft")}</span>}
      </h2>
      <sets.Sample tiles={set.tiles} />
      <div class="row">
        <a
          class={`button ${draft ? "" : "primary"}`}
          href={draft ? painter : `/new/${game.name}?set=${encodeURIComponent(set.id)}`}
        >
          <Icon name={draft ? "pencil" : "play"} />
          {t(draft ? "page.sets.resume" : "page.play")}
        </a>
        {!draft && (
          <IconButton icon="pencil" label={t("page.sets.edit")} onClick={() => navigate(painter)} />
        )}
        <IconButton icon="save" label={t("page.sets.download")} onClick={download} />
        <IconButton icon="trash" label={t(word)} onClick={remove} />
      </div>
    </li>
  );
}
