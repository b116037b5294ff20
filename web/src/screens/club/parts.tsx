/** What the club's screens are made of. */
import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/Avatar";
import { useWords } from "../../shell/i18n/words";
import { NotFound } from "../../shell/NotFound";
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

/** In place of a game or a tournament that an organiser has deleted. */
export function CalledOff({ club, word }: { club: string; word: string }) {
  const { t } = useWords();
  const back = { path: `/c/${club}`, label: t("page.club.back") };
  return <NotFound title={t(word)} help={t("page.club.called_off.help")} back={back} />;
}

interface Who {
  club: Club;
  member: string;
  /** For someone who may have left the club. */
  name?: string;
}

export function Face({ club, member, name = club.name(member) }: Who) {
  const colour =
    Math.max(
      0,
      club.room.members.findIndex((it) => it.member === member),
    ) % COLOURS;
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

/** The year is left out while it is this one. */
export function dayOf(seconds: number, language: string): string {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language, { day: "numeric", month: "short", year });
}
