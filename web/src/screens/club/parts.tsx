/** What the club's screens are made of. */
import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/Avatar";
import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import type { Club } from "./session";

const COLOURS = 6;

export function Card(props: { title: string; kind?: string; children: ComponentChildren }) {
  return (
    <section class={`card padded ${props.kind ?? ""}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

interface Who {
  club: Club;
  member: string;
  /** For someone who may have left the club. */
  name?: string;
}

export function Face({ club, member, name = club.name(member) }: Who) {
  const colour = [...member].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;
  const connected = club.room.here.includes(member) || null;
  return <Avatar seat={colour} name={name} bot={false} numbered={false} connected={connected} />;
}

export function MemberLink({ club, member, name = club.name(member) }: Who) {
  return (
    <a class="member" href={`/c/${club.id}/members/${member}`}>
      <Face {...{ club, member, name }} />
      <bdi>{name}</bdi>
    </a>
  );
}

export function Rating({ of }: { of: Schemas["ClubRating"] | undefined }) {
  const { t } = useWords();
  if (!of) return null;
  return (
    <span class="rating" data-provisional={of.provisional}>
      {of.rating}
      {of.provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span class="unseen"> {t("page.club.provisional")}</span>
        </>
      )}
    </span>
  );
}

export function RatingChange({ game, seat }: { game: Schemas["PastGame"]; seat: number }) {
  const [before, after] = [game.before[seat], game.after[seat]];
  if (!game.rated || before === undefined || after === undefined) return null;
  const sign = Math.sign(after - before);
  return (
    <span class="rating rating-change">
      {after} <small data-sign={sign}>{`${"−±+"[sign + 1]}${Math.abs(after - before)}`}</small>
    </span>
  );
}

/** The words of a row in a list: what it is, and under that its details. */
export function Lines({
  main,
  children,
}: {
  main: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <span class="lines">
      <strong>{main}</strong>
      <span class="soft">{children}</span>
    </span>
  );
}
