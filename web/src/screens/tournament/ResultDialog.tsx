import { useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { useAttempt } from "../../ui/useAttempt";
import type { Tournament } from "./tournament";

/** By seat: a rank, `ABSENT`, or `UNKNOWN` until it is chosen. */
type Places = number[];
const [ABSENT, UNKNOWN] = [-1, 0];

interface Props {
  tournament: Tournament;
  table: Schemas["Pairing"];
  number: number;
  onClose(): void;
}

/** Enters a table's result, or corrects it. */
export function ResultDialog({ tournament, table, number, onClose }: Props) {
  const { t } = useWords();
  const { attempt, busy, alert } = useAttempt();
  const recorded = table.members.map((_, seat) =>
    table.absent.includes(seat) ? ABSENT : (table.ranks?.[seat] ?? UNKNOWN),
  );
  const [draft, setDraft] = useState({ over: recorded, places: recorded });
  // The game has ended meanwhile, or another organiser was quicker: that is not overwritten unseen.
  const overtaken = !busy && `${draft.over}` !== `${recorded}`;
  const places = overtaken ? recorded : draft.places;
  const names = table.members.map(tournament.nameOf);
  const absent = places.flatMap((place, seat) => (place === ABSENT ? seat : []));
  const online = !table.ranks && !tournament.real_pieces;
  const ranked = !places.includes(UNKNOWN);
  const playsOn = online && absent.length > 0 && places.every((place) => place <= UNKNOWN);

  const save = async () => {
    const ranks = ranked ? places.map((place) => Math.max(1, place)) : null;
    await tournament.send("PUT", `/results/${table.id}`, { ranks, absent });
    announce(t("page.tournament.result.saved"));
    onClose();
  };
  const Fields = names.length === 2 ? Outcomes : Ranks;
  return (
    <Dialog title={t("page.tournament.result.of", { number })} onClose={onClose}>
      <Fields
        names={names}
        places={places}
        onChange={(places) => setDraft({ over: recorded, places })}
      />
      {overtaken && (
        <p class="note" role="alert">
          {t("page.tournament.result.overtaken")}
        </p>
      )}
      {table.ranks && <p class="soft">{t("page.tournament.result.corrects")}</p>}
      {online && (
        <p class="soft">{t(`page.tournament.result.ends${names.length > 2 ? ".many" : ""}`)}</p>
      )}
      {alert}
      <Button look="primary" disabled={busy || !(ranked || playsOn)} onClick={() => attempt(save)}>
        {t(playsOn && !ranked ? "page.tournament.result.play_on" : "page.tournament.result.save")}
      </Button>
    </Dialog>
  );
}

interface Fields {
  names: string[];
  places: Places;
  onChange(places: Places): void;
}

function Outcomes({ names: [first = "", second = ""], places, onChange }: Fields) {
  const { t } = useWords();
  const outcomes: [Places, string][] = [
    [[1, 2], t("page.tournament.result.wins", { name: first })],
    [[2, 1], t("page.tournament.result.wins", { name: second })],
    [[1, 1], t("page.tournament.result.draw")],
    [[ABSENT, 1], t("page.tournament.result.absent", { name: first })],
    [[1, ABSENT], t("page.tournament.result.absent", { name: second })],
    [[ABSENT, ABSENT], t("page.tournament.result.neither")],
  ];
  return (
    <fieldset class="outcomes" aria-label={t("page.result")}>
      {outcomes.map(([outcome, label]) => (
        <label key={`${outcome}`}>
          <input
            type="radio"
            name="outcome"
            checked={`${outcome}` === `${places}`}
            onChange={() => onChange(outcome)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function Ranks({ names, places, onChange }: Fields) {
  const { t } = useWords();
  return (
    <div class="ranks">
      <p class="soft">{t("page.tournament.result.ranks")}</p>
      {names.map((name, seat) => (
        <Choice
          key={seat}
          label={name}
          choices={[
            [UNKNOWN, "…"],
            ...names.map((_, at) => [at + 1, `${at + 1}`] as const),
            [ABSENT, t("page.remark.absent")],
          ]}
          value={places[seat] ?? UNKNOWN}
          onChange={(place) => onChange(places.map((old, at) => (at === seat ? place : old)))}
        />
      ))}
    </div>
  );
}
