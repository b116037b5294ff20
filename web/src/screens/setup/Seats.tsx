import { Avatar } from "../../board/Avatar";
import { useWords } from "../../shell/i18n/words";
import { type Game, useSite } from "../../shell/site";
import { Button } from "../../ui/Button";
import { type Choices, Select } from "../../ui/fields";
import { Icon, type IconName } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { botsOf, kindName } from "../table/players";
import { type Company, companyOf, HERE, INVITED, inCompany, isPerson, type Seat } from "./plan";

const ICONS: [Company, IconName][] = [
  ["computer", "bot"],
  ["device", "people"],
];
if (!POCKET) ICONS.push(["friends", "link"], ["screen", "screen"]);

interface Props {
  game: Game;
  seats: Seat[];
  onChange(seats: Seat[]): void;
  onRemove(index: number): void;
}

/** Who sits where: a company in one press, then each seat by itself. */
export function Seats({ game, seats, onChange, onRemove }: Props) {
  const { t, name } = useWords();
  const site = useSite();
  const [fewest = 0, most = 0] = game.seats;
  const company = companyOf(seats);
  const choices: Choices<string> = [
    [HERE, t("page.seat.here")],
    ...(POCKET ? [] : [[INVITED, t("page.seat.invited")] as const]),
    ...botsOf(game).map((kind) => [kind, kindName(kind, t)] as const),
  ];
  const change = (index: number, part: Partial<Seat>) =>
    onChange(seats.map((seat, at) => (at === index ? { ...seat, ...part } : seat)));
  const add = () => onChange([...seats, { who: seats.at(-1)?.who ?? HERE, name: "" }]);

  return (
    <section class="card padded">
      <h2>{t("page.setup.who")}</h2>
      <div class="companies">
        {ICONS.map(([kind, icon]) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-pressed={kind === company}
            onClick={() => kind === company || onChange(inCompany(seats, kind))}
          >
            <Icon name={icon} />
            {t(`page.company.${kind}`)}
          </button>
        ))}
      </div>
      <p class="soft">{t(`page.company.${company}.help`)}</p>
      <ol class="seats planned">
        {seats.map((seat, index) => (
          <li key={index}>
            <Avatar
              seat={index}
              name={isPerson(seat) ? seat.name || name(index) : ""}
              bot={!isPerson(seat)}
            />
            {seat.who === HERE ? (
              <input
                class="input seat-name"
                aria-label={t("page.seat.name", { number: index + 1 })}
                placeholder={name(index)}
                maxLength={site.longest_name}
                autocomplete="off"
                value={seat.name}
                onInput={(event) => change(index, { name: event.currentTarget.value })}
              />
            ) : (
              <span class="seat-name">
                {t(isPerson(seat) ? "page.seat.guest" : "page.seat.bot")}
              </span>
            )}
            <Select
              aria-label={t("page.seat.who", { number: index + 1 })}
              value={seat.who}
              choices={choices}
              onChange={(who) => change(index, { who })}
            />
            {seats.length > fewest && (
              <IconButton
                icon="close"
                label={t("page.seat.remove", { number: index + 1 })}
                onClick={() => onRemove(index)}
              />
            )}
          </li>
        ))}
      </ol>
      {seats.length < most && (
        <Button repeats icon="plus" look="quiet" onClick={add}>
          {t("page.seat.add")}
        </Button>
      )}
      {company === "computer" && (
        <a class="button quiet" href={`/even/${game.name}`}>
          <Icon name="stairs" />
          {t("page.even.call")}
        </a>
      )}
      {POCKET && <p class="soft">{t("page.needs_server")}</p>}
    </section>
  );
}
