import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { optionsIn } from "../rules/options";
import { UnusualRules } from "../rules/RulesDialog";
import { downloadRecord } from "../table/sitting";
import { LinkDialog } from "./LinkDialog";
import type { Sight } from "./line";
import { type LineLink, linkTo } from "./link";
import { PlayOnDialog } from "./PlayOnDialog";

interface Props {
  game: Game;
  /** The page that shows them. They lead to the other. */
  page: "analysis" | "review";
  link: LineLink;
  /** The moment shown, or null while it is on its way. */
  sight: Sight | null;
}

/** What can be done with a moment of a game. */
export function Actions({ game, page, link, sight }: Props) {
  const { t } = useWords();
  const [open, setOpen] = useState<"play" | "link" | null>(null);
  const close = () => setOpen(null);
  const other = page === "review" ? "analysis" : "review";
  const save = () => {
    const { start, moves, names = [], outcome, guessed, variation } = link;
    const players = variation ? [] : names;
    const record = { format: "omino-record", version: 1, start, players, moves, outcome };
    downloadRecord(guessed ? { ...record, guessed } : record, game.name, page);
  };
  return (
    <>
      <UnusualRules game={game} values={optionsIn(sight?.view ?? link.start)} />
      <div class="panel-actions">
        {(other === "analysis" || link.moves.length > 0) && (
          <a class="button" href={linkTo(other, link)}>
            <Icon name={other === "review" ? "graph" : "bulb"} />
            {t(`page.${other}.go`)}
          </a>
        )}
        <Button icon="play" disabled={sight?.outcome !== null} onClick={() => setOpen("play")}>
          {t("page.study.play_on")}
        </Button>
        <Button icon="link" onClick={() => setOpen("link")}>
          {t("page.study.link")}
        </Button>
        <Button icon="save" onClick={save}>
          {t(link.variation ? "page.study.variation.save" : "page.save")}
        </Button>
      </div>
      {open === "play" && sight && <PlayOnDialog game={game} sight={sight} onClose={close} />}
      {open === "link" && (
        <LinkDialog path={linkTo(page, link)} onClose={close}>
          {t(game.has_secrets ? "page.study.link.whole" : "page.study.link.line")}
        </LinkDialog>
      )}
    </>
  );
}
