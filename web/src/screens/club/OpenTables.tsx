import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { Button } from "../../ui/Button";
import { ConfirmedButton } from "../../ui/Confirm";
import { useAttempt } from "../../ui/useAttempt";
import { accept, freeSeats, invite, keptFor, leave } from "./invitations";
import { Card, Face, Lines, Rating } from "./parts";
import type { Club } from "./session";
import { useTerms } from "./terms";

/** Open tables and searches, and the challenges that concern this member. */
export function OpenTables({ club }: { club: Club }) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const me = club.me?.member ?? "";
  const shown = club.room.invitations.filter(
    (it) => freeSeats(it) > 0 || it.to === me || it.members.includes(me),
  );
  return (
    <Card title={t("page.club.tables")}>
      {shown.length === 0 && <p class="soft">{t("page.club.tables.none")}</p>}
      <ul class="rows">
        {shown.map((it) => (
          <Row key={it.id} invitation={it} {...{ club, attempt, busy }} />
        ))}
      </ul>
      {alert}
    </Card>
  );
}

interface Props {
  club: Club;
  invitation: Schemas["Invitation"];
  attempt(action: () => Promise<unknown>): void;
  busy: boolean;
}

function Row({ club, invitation, attempt, busy }: Props) {
  const { t } = useWords();
  const terms = useTerms();
  const { id, members, ...wanted } = invitation;
  const { kind, seats, game } = wanted;
  const [to, free] = [keptFor(invitation), freeSeats(invitation)];
  const [maker = ""] = members;
  const me = club.me?.member ?? "";
  const other = to && maker === me ? to : maker;
  const name = club.name(other);
  const names = members.map(club.name).join(", ");
  const challenge = to === me ? "page.club.challenges_you" : other === to && "page.club.challenged";
  const button = (word: string, action: () => Promise<void>, first = false) => (
    <Button
      key={word}
      {...(first && { look: "primary" })}
      disabled={busy}
      onClick={() => attempt(action)}
    >
      {t(word)}
    </Button>
  );
  const quit = () => leave(club, id);
  const sit = () => (kind === "find" ? invite(club, wanted) : accept(club, id));
  return (
    <li class="invited" data-mine={members.includes(me) || to === me}>
      <Face club={club} member={other} />
      <Lines
        main={
          <>
            <bdi>{challenge ? t(challenge, { name }) : names}</bdi>{" "}
            {members.length === 1 && <Rating of={club.member(other)?.ratings[game]} />}
          </>
        }
      >
        {kind === "find" && `${t("page.club.searches")} · `}
        {terms(invitation)}
        {seats > 2 && kind !== "find" && free > 0 && ` · ${t("page.club.free", { count: free })}`}
      </Lines>
      <span class="row">
        {to === me && button("page.offer.decline", quit)}
        {members.includes(me)
          ? button(maker === me ? "page.offer.withdraw" : "page.club.stand_up", quit)
          : club.me && button(to === me ? "page.offer.accept" : "page.club.sit", sit, true)}
        {club.organiser && !club.me && (
          <ConfirmedButton
            icon="trash"
            action={t("page.club.clear")}
            perform={() => club.organise("DELETE", `/invitations/${id}`)}
          >
            {t("page.club.clear.ask", { name })}
          </ConfirmedButton>
        )}
      </span>
    </li>
  );
}
