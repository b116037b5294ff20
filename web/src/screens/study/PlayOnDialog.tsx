import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Game } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import { HERE } from "../setup/plan";
import { botName, botsOf } from "../table/players";
import type { Sight } from "./line";
import { playOn } from "./playOn";

const USUAL_LEVEL = "medium";

interface Props {
  game: Game;
  sight: Pick<Sight, "position" | "players" | "to_move">;
  onClose(): void;
}

/** Asks for a side and a level, and then plays on from a position. */
export function PlayOnDialog({ game, sight: { position, players, to_move }, onClose }: Props) {
  const { t, name } = useWords();
  const [level, setLevel] = useState(USUAL_LEVEL);
  const [seat, setSeat] = useState(to_move ?? 0);
  const { attempt, busy, alert } = useAttempt();
  const names = Array.from({ length: players }, (_, at) => t("core.player", { number: at + 1 }));
  const challenge = { position, players, seat, level, names, name: names[seat] ?? "" };
  return (
    <Dialog title={t("page.study.play_on")} onClose={onClose}>
      <Choice
        label={t("page.study.play_on.level")}
        value={level}
        choices={[
          ...botsOf(game).map((kind) => [kind, botName(kind, t)] as const),
          [HERE, t("page.study.play_on.people")],
        ]}
        onChange={setLevel}
      />
      {level !== HERE && (
        <Choice
          label={t("page.study.play_on.seat")}
          value={seat}
          choices={names.map((_, at) => [at, name(at)] as const)}
          onChange={setSeat}
        />
      )}
      {alert}
      <div class="row end">
        <Button
          look="primary"
          disabled={busy}
          onClick={() => attempt(() => playOn(game, challenge))}
        >
          {t("page.play")}
        </Button>
      </div>
    </Dialog>
  );
}
