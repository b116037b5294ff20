import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Message, message } from "../../shell/i18n/format";
import { useWords, type Words } from "../../shell/i18n/words";
import { type Game, type Site, useSite, useTitle } from "../../shell/site";
import { Page } from "../../shell/TopBar";
import { reasonOf } from "../../transport/request";
import { lastPlaced, TABLE_REASONS } from "./ending";
import { type Position, type Sight, seeLine, study } from "./line";
import type { LineLink, Link } from "./link";
import { kindOf, Named } from "./Named";

/** A link that the rules have accepted. */
export interface Opened {
  game: Game;
  link: LineLink;
  /** After its last move, as a spectator sees it. */
  end: Sight;
}

interface Props {
  title: string;
  /** Called once. It may throw a `Failure`. */
  find(): Link | Promise<Link>;
  children(opened: Opened): ComponentChildren;
}

/** Waits for a game to be found and checked, and says why if it cannot be. */
export function Opening({ title, find, children }: Props) {
  const { t } = useWords();
  const site = useSite();
  const { games } = site;
  const [opened, setOpened] = useState<Opened | null>(null);
  const [failure, setFailure] = useState<Message | null>(null);
  useEffect(() => {
    const open = async () => {
      const found = await find();
      const link = "view" in found ? { ...found, ...(await guess(found.view)) } : found;
      const end = await seeLine(link, null);
      const game = games.find(({ name }) => name === end.position.game);
      if (game) setOpened({ game, end, link: seated(fitted(link, end), end, site) });
      else setFailure(message("page.study.link.damaged"));
    };
    open().catch((error) => setFailure(reasonOf(error)));
  }, []);
  if (opened) return <Named names={opened.link.names}>{children(opened)}</Named>;
  if (failure) return <Doorstep title={title} failure={failure} />;
  return (
    <Page kind="narrow">
      <h1>{title}</h1>
      <p role="status">{t("page.study.opening")}</p>
    </Page>
  );
}

async function guess(view: Position) {
  type Guess = { position: Position; guessed: boolean };
  const { position, guessed } = await study<Guess>("position", { view });
  return { start: position, moves: [], guessed };
}

/** What does not fit the game is left out. */
function fitted(link: LineLink, end: Sight): LineLink {
  const { start, moves, guessed, variation, names, seat, ply, outcome } = link;
  const { players } = end;
  const ending =
    outcome?.ranks.length === players &&
    outcome.ranks.includes(1) &&
    [...TABLE_REASONS, end.outcome?.reason].includes(outcome.reason);
  return {
    start,
    guessed,
    variation,
    moves,
    names: names?.length === players ? names : undefined,
    seat: seat !== undefined && seat < players ? seat : undefined,
    ply: ply === undefined ? undefined : Math.min(ply, moves.length),
    outcome: ending ? outcome : undefined,
  };
}

/** A link that names no side is seen from a person's, and among several from the loser's. */
function seated(link: LineLink, end: Sight, site: Site): LineLink {
  const { names = [], outcome = end.outcome } = link;
  const people = names.flatMap((name, seat) => (kindOf(name, site) === "human" ? seat : []));
  return { ...link, seat: link.seat ?? lastPlaced(people, outcome) ?? 0 };
}

/** What must be known of a link's game before it is believed. */
export function subtitleOf({ guessed, variation }: LineLink, t: Words["t"]): string | undefined {
  return guessed ? t("page.study.guessed") : variation ? t("page.study.variation") : undefined;
}

/** With nothing to show, the ways to a game or a position. */
export function Doorstep({ title, failure }: { title: string; failure: Message | null }) {
  const { t, say } = useWords();
  const { games } = useSite();
  useTitle(title);
  return (
    <Page kind="narrow">
      <h1>{title}</h1>
      {failure && (
        <p class="problem" role="alert">
          {say(failure)}
        </p>
      )}
      <p>{t("page.study.doorstep")}</p>
      <a class="button primary" href="/games">
        {t("page.study.doorstep.games")}
      </a>
      {games.map(({ name }) => (
        <a key={name} class="button" href={`/real/${name}`}>
          {t("page.study.doorstep.enter", { game: `${name}.title` })}
        </a>
      ))}
    </Page>
  );
}
