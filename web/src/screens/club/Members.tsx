import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { useSite } from "../../shell/site";
import { IconButton } from "../../ui/IconButton";
import { Frame } from "./Frame";
import { MemberTools } from "./MemberTools";
import { MemberLink, Rating } from "./parts";
import type { Club, Member } from "./session";
import { GameChoice, useHabit } from "./terms";

const SEARCHED_FROM = 15;
const MOST_ROWS = 200;

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function Members({ club }: { club: Club }) {
  const { t, language } = useWords();
  const { game, setGame } = useHabit(useSite().games);
  const [sought, setSought] = useState("");
  const [managed, setManaged] = useState<string | null>(null);
  const points = (member: Member) => member.ratings[game.name]?.rating ?? Number.MIN_SAFE_INTEGER;
  const { compare } = new Intl.Collator(language);
  const all = [...club.room.members].sort(
    (a, b) => points(b) - points(a) || compare(a.name, b.name),
  );
  const found = all.filter(({ name }) => plain(name).includes(plain(sought.trim())));
  return (
    <Frame club={club} tab="members" title={t("page.club.tab.members")}>
      <section class="card padded club-list" aria-label={t("page.club.tab.members")}>
        <GameChoice value={game} onChange={setGame} />
        {(all.length >= SEARCHED_FROM || sought) && (
          <input
            class="input"
            type="search"
            aria-label={t("page.club.search")}
            placeholder={t("page.club.search")}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        )}
        {found.length === 0 ? (
          <p class="soft">{t("page.club.members.none")}</p>
        ) : (
          <table class="ladder">
            <thead>
              <tr>
                <th>
                  <span class="unseen">{t("page.club.rank")}</span>
                </th>
                <th>{t("page.club.member")}</th>
                <th>{t("page.club.rating")}</th>
                <th class="games-played">{t("page.club.games")}</th>
                {club.organiser && <td />}
              </tr>
            </thead>
            <tbody>
              {found.slice(0, MOST_ROWS).map((each) => {
                const { member, name, organiser, ratings } = each;
                const rating = ratings[game.name];
                return (
                  <tr key={member} data-mine={each === club.me}>
                    <td>{rating && 1 + all.findIndex((it) => points(it) === rating.rating)}</td>
                    <th scope="row">
                      <div class="row">
                        <MemberLink club={club} member={member} />
                        {organiser && <span class="tag">{t("page.club.organiser")}</span>}
                      </div>
                    </th>
                    <td>{rating ? <Rating of={rating} /> : "–"}</td>
                    <td class="games-played">{rating?.games ?? 0}</td>
                    {club.organiser && (
                      <td>
                        <IconButton
                          icon="pencil"
                          label={t("page.club.manage", { name })}
                          onClick={() => setManaged(member)}
                        />
                      </td>
                    )}
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
        {found.length > MOST_ROWS && (
          <p class="note">{t("page.club.members.more", { count: found.length - MOST_ROWS })}</p>
        )}
        <p class="soft">{t("page.club.ratings.help")}</p>
      </section>
      {managed && <MemberTools club={club} member={managed} onClose={() => setManaged(null)} />}
    </Frame>
  );
}
