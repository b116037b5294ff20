import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { playSound } from "../../shell/sound";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import { accept, leave } from "./invitations";
import { followed, note, useClub } from "./session";
import { useTerms } from "./terms";

/** These are for all to see, whoever's device it is. */
const DISPLAYS = ["screen", "print"];

/** On any screen: takes a member to a game that begins, or calls him to it, and shows a challenge. */
export function Calls({ route }: { route: string[] }) {
  const { t } = useWords();
  const club = useClub();
  const { begun, table } = followed.use();
  const terms = useTerms();
  const { attempt, busy, alert, dismiss } = useAttempt();
  const [putOff, setPutOff] = useState<string[]>([]);
  const shown = route[0] === "t" ? route[1] : null;
  const display = DISPLAYS.includes(route.at(-1) ?? "");
  const mine = club?.room.mine ?? [];
  const playing = mine.some(({ id }) => id === shown);
  const idle = !playing && (route[0] === "c" || shown === table);

  const game = display ? undefined : mine.find(({ id }) => begun.includes(id));
  const done = () => note({ begun: begun.filter((id) => id !== game?.id) });
  const seated = game?.id === shown;
  const taken = idle && game && (!game.clock?.per_move || game.tournament !== null);
  useEffect(() => {
    if (seated || taken) done();
    if (taken) navigate(`/t/${game.id}`);
  }, [game?.id, seated, taken]);

  const challenge = club?.room.invitations.find(
    ({ id, to }) =>
      to && to === club.me?.member && ![shown, ...putOff].includes(id) && !display && !playing,
  );
  const call = game ?? challenge;
  useEffect(() => {
    dismiss();
    if (call && !seated) playSound("turn");
  }, [call?.id]);

  if (!club || !call || seated || taken) return null;
  return (
    <aside key={call.id} class="banner call">
      <p role="alert">
        <strong>
          {game
            ? t("page.club.begun")
            : t("page.club.challenges_you", { name: club.name(challenge?.members[0] ?? "") })}
        </strong>
        <span class="soft">{terms(call)}</span>
      </p>
      <div class="row">
        {game ? (
          <a class="button primary" href={`/t/${game.id}`}>
            {t("page.club.to_seat")}
          </a>
        ) : (
          <>
            <Button disabled={busy} onClick={() => attempt(() => leave(club, call.id))}>
              {t("page.offer.decline")}
            </Button>
            <Button
              look="primary"
              disabled={busy}
              onClick={() => attempt(() => accept(club, call.id))}
            >
              {t("page.offer.accept")}
            </Button>
          </>
        )}
        <IconButton
          icon="close"
          label={t("page.club.later")}
          onClick={game ? done : () => setPutOff([...putOff, call.id])}
        />
      </div>
      {alert}
    </aside>
  );
}
