import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { navigate } from "../../shell/router";
import { playSound } from "../../shell/sound";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/IconButton";
import { useAttempt } from "../../ui/useAttempt";
import { accept, freeSeats, keptFor, leave } from "./invitations";
import { type Club, followed, note, useClub } from "./session";
import { type Terms, useTerms } from "./terms";

/** These are for all to see, whoever's device it is. */
const DISPLAYS = ["screen", "print"];

/** On any screen: takes a member to a game that begins, or calls him to it. */
export function Calls({ route }: { route: string[] }) {
  const { t } = useWords();
  const club = useClub();
  const { begun, table } = followed.use();
  const shown = route[0] === "t" ? route[1] : undefined;
  const display = DISPLAYS.includes(route.at(-1) ?? "");
  const mine = club?.room.mine ?? [];
  const playing = mine.some(({ id }) => id === shown);
  const idle = !playing && (route[0] === "c" || shown === table);

  const game = display ? undefined : mine.find(({ id }) => begun.includes(id));
  const done = () => note({ begun: begun.filter((id) => id !== game?.id) });
  const seated = game && game.id === shown;
  const taken = idle && game && (!game.clock?.per_move || game.tournament !== null);
  useEffect(() => {
    if (seated || taken) done();
    if (taken) navigate(`/t/${game.id}`);
  }, [game?.id, seated, taken]);

  if (!club || display || seated || taken) return null;
  if (!game) return <Invitations club={club} shown={shown} quiet={playing} />;
  return (
    <Call key={game.id} rings news={t("page.club.begun")} about={game} onClose={done}>
      <a class="button primary" href={`/t/${game.id}`}>
        {t("page.club.to_seat")}
      </a>
    </Call>
  );
}

/** A challenge to him, or else how his own invitation fares. None breaks into a game. */
function Invitations(props: { club: Club; shown: string | undefined; quiet: boolean }) {
  const { t } = useWords();
  const { club, shown, quiet } = props;
  const { awaited, lapsed } = followed.use();
  const { attempt, busy, alert, dismiss } = useAttempt();
  const [putOff, setPutOff] = useState<string[]>([]);
  const open = club.room.invitations.filter(({ id }) => ![shown, ...putOff].includes(id));
  const challenge = open.find((it) => keptFor(it) === club.me?.member);
  const about = challenge ?? lapsed ?? open.find(({ id }) => id === awaited);
  useEffect(dismiss, [about?.id]);
  if (!about || quiet) return null;

  const { id, members, seats } = about;
  const to = freeSeats(about) > 0 ? null : keptFor(about);
  const name = club.name(challenge ? (members[0] ?? "") : (to ?? ""));
  if (about === lapsed) {
    const news = t(to ? "page.club.declined" : "page.club.lapsed", { name });
    return <Call key="lapsed" {...{ news, about }} onClose={() => note({ lapsed: null })} />;
  }
  const waiting = to ? "page.club.challenged" : "page.club.short_of";
  const news = t(challenge ? "page.club.challenges_you" : waiting, {
    name,
    count: seats - members.length,
  });
  return (
    <Call
      key={id}
      rings={about === challenge}
      {...{ news, about }}
      onClose={() => setPutOff([...putOff, id])}
    >
      {alert}
      <Button disabled={busy} onClick={() => attempt(() => leave(club, id))}>
        {t(challenge ? "page.offer.decline" : "page.cancel")}
      </Button>
      {challenge && (
        <Button look="primary" disabled={busy} onClick={() => attempt(() => accept(club, id))}>
          {t("page.offer.accept")}
        </Button>
      )}
    </Call>
  );
}

interface Props {
  news: string;
  about: Terms;
  rings?: boolean;
  onClose(): void;
  children?: ComponentChildren;
}

function Call({ news, about, rings, onClose, children }: Props) {
  const { t } = useWords();
  useEffect(() => void (rings && playSound("turn")), []);
  return (
    <aside class="banner call">
      <p role="alert">
        <strong>{news}</strong> <span class="soft">{useTerms()(about)}</span>
      </p>
      <div class="row">
        {children}
        <IconButton icon="close" label={t("page.close")} onClick={onClose} />
      </div>
    </aside>
  );
}
