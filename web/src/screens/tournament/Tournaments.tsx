/** A club's tournaments in a list. */
import "./tournament.css";
import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { useSite } from "../../shell/site";
import type { Schemas } from "../../transport/types";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { Frame } from "../club/Frame";
import { Card, Lines } from "../club/parts";
import type { Club } from "../club/session";
import { NewTournament } from "./NewTournament";
import { listOf, moment, progress, titleOf } from "./tournament";

type Info = Schemas["TournamentInfo"];

function useList(club: Club): Info[] | null {
  return useLoaded(moment(club), () => listOf(club));
}

export function Tournaments({ club }: { club: Club }) {
  const { t } = useWords();
  const list = useList(club);
  const [earlier, setEarlier] = useState<string[] | null>(null);
  const open = () => setEarlier(list?.map(({ id }) => id) ?? null);
  const title = t("page.club.tab.tournaments");
  return (
    <Frame club={club} tab="tournaments" title={title}>
      <Card title={title} kind="club-list">
        {club.organiser && (
          <Button icon="plus" look="primary" disabled={!list} onClick={open}>
            {t("page.tournament.new")}
          </Button>
        )}
        {list?.length === 0 && (
          <p class="soft">{t(`page.tournament.none${club.organiser ? ".organiser" : ""}`)}</p>
        )}
        <Rows club={club} list={list ?? []} />
      </Card>
      {earlier && <NewTournament {...{ club, earlier }} onClose={() => setEarlier(null)} />}
    </Frame>
  );
}

/** For the room: those that are not over. */
export function Ongoing({ club }: { club: Club }) {
  const { t } = useWords();
  const list = useList(club)?.filter(({ over }) => !over) ?? [];
  if (list.length === 0) return null;
  return (
    <Card title={t("page.club.tab.tournaments")}>
      <Rows club={club} list={list} />
    </Card>
  );
}

function Rows({ club, list }: { club: Club; list: Info[] }) {
  const { t } = useWords();
  const { games } = useSite();
  return (
    <ul class="rows">
      {list.map((it) => {
        const Cover = games.find(({ name }) => name === it.game)?.Cover;
        const players = t("page.tournament.players.count", { count: it.entrants });
        return (
          <li key={it.id}>
            <a class="game-row" href={`/c/${club.id}/tournaments/${it.id}`}>
              <span class="cover felt" aria-hidden="true">
                {Cover && <Cover />}
              </span>
              <Lines main={<bdi>{titleOf(it, t)}</bdi>}>
                {[progress(it, t), t(`page.tournament.${it.system}`), players].join(" · ")}
              </Lines>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
