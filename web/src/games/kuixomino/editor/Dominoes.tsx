import { useState } from "preact/hooks";
import type { PanelProps } from "../../../screens/real/contract";
import { Bench, Pad, replaced } from "../../../screens/real/parts";
import { useWords } from "../../../shell/i18n/words";
import { DominoIcon } from "../art/Domino";
import { COLUMNS, halves } from "../geometry";
import { dashed } from "../play/choices";
import { type Draft, FACES, PLACES, placeOf, VALUES } from "./draft";
import { Sketch } from "./Sketch";

const placeName = (at: number) => halves(PLACES[at] ?? "").join("–");

/** One tap for each domino: the row is its left value and the column its right. */
export function Dominoes({ draft, onChange }: PanelProps<Draft>) {
  const { t } = useWords();
  const word = (key: string, values = {}) => t(`page.kuixomino.editor.${key}`, values);
  // Both hold for one draft alone, so that after an undo the first gap is the one to fill.
  const [chosen, setChosen] = useState({ of: draft, at: -1, news: "" });
  const [left, setLeft] = useState("");
  const { at: wanted, news } = chosen.of === draft ? chosen : { at: -1, news: "" };
  const place = wanted < 0 ? draft.dominoes.indexOf(null) : wanted;

  const choose = (at: number, news = "", dominoes = draft.dominoes) => {
    const same = dominoes.join() === draft.dominoes.join();
    const next = same ? draft : { ...draft, dominoes };
    if (!same) onChange(next);
    setChosen({ of: next, at, news });
    setLeft("");
  };
  const lay = (digits: string) => {
    if (place < 0) return choose(-1, word("full"));
    const old = placeOf(draft, digits);
    const dominoes = replaced(replaced(draft.dominoes, old, null), place, digits);
    const values = { domino: dashed(digits), place: placeName(place) };
    const moved = old >= 0 && old !== place;
    const news = moved ? word("moved", { ...values, old: placeName(old) }) : word("laid", values);
    choose(dominoes.indexOf(null, place), news, dominoes);
  };
  const onKey = (key: string) => {
    if (VALUES.includes(key)) left ? lay(left + key) : setLeft(key);
    else if (key !== "Backspace" && key !== "Delete") return false;
    else if (left) setLeft("");
    else {
      const before = (place < 0 ? PLACES.length : place) - 1;
      const at = draft.dominoes[place] ? place : Math.max(before, 0);
      choose(at, "", replaced(draft.dominoes, at, null));
    }
    return true;
  };

  const next = place < 0 ? "" : word(news ? "next" : "choose", { place: placeName(place) });
  const prompt = left ? word("half", { left }) : `${news} ${next}`.trim() || word("full");
  const places = draft.dominoes.map((digits, at) => ({
    "aria-label": word(digits ? "place" : "gap", {
      place: placeName(at),
      domino: dashed(digits ?? ""),
    }),
    "aria-pressed": at === place,
    onClick: () => choose(at),
  }));
  const box = FACES.map((digits) => {
    const used = placeOf(draft, digits) >= 0;
    return {
      "aria-label": used ? word("used", { domino: dashed(digits) }) : dashed(digits),
      "data-used": used,
      onClick: () => lay(digits),
      children: <DominoIcon digits={digits} />,
    };
  });
  const picture = (
    <Sketch draft={draft}>
      <Pad label={word("board")} class="kx-places" columns={COLUMNS.length} keys={places} />
    </Sketch>
  );
  return (
    <Bench {...{ picture, prompt, onKey }}>
      <Pad label={word("box")} class="kx-box" columns={VALUES.length} keys={box} />
    </Bench>
  );
}
