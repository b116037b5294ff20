import type { PanelProps } from "../../../screens/real/contract";
import { replaced } from "../../../screens/real/parts";
import { useSavedSets } from "../../../screens/sets/saved";
import { RuleGroups } from "../../../screens/setup/Options";
import { Choice, type Choices } from "../../../ui/fields";
import { IconButton } from "../../../ui/IconButton";
import { NumberInput } from "../../../ui/NumberInput";
import { TilePicture } from "../art/Komino";
import { describe } from "../labels";
import { shapeChoices } from "./Colours";
import { type Count, type Draft, drafting, SHAPES, shapeOf } from "./draft";
import { useEditorWords } from "./words";

const PHASES = ["place", "gift", "opening_gift"] as const;
const BUILT_IN_SHAPES: Record<string, string> = { short: "???" };
const LONGEST_NAME = 24;

/** The players and their counts, whose turn it is, and the set of tiles. */
export function PlayersPanel(props: PanelProps<Draft>) {
  const { game, draft, onChange } = props;
  const { t, word, name } = useEditorWords();
  const change = (part: Partial<Draft>) => onChange({ ...draft, ...part });
  const { seat, turn, hand, names } = draft;
  const seats = [...draft.hand_sizes.keys()];
  const [fewest = 0, most = 0] = game.seats;
  const called = seats.map((at) => [at, names[at]?.trim() || name(at)] as const);
  const mayOpen = !draft.table.length && draft.options?.opening_gift !== false;
  const phases = PHASES.filter((each) => each !== "opening_gift" || mayOpen);
  const phase = phases.includes(draft.phase) ? draft.phase : "place";
  const resize = (players: number) => {
    const fitted = (sizes: Count[]) =>
      Array.from({ length: players }, (_, at) => sizes[at] ?? null);
    change({
      hand_sizes: fitted(draft.hand_sizes),
      reserve_sizes: fitted(draft.reserve_sizes),
      seat: seat !== null && seat >= players ? 0 : seat,
      turn: turn < players ? turn : 0,
      passes: 0,
    });
  };
  const count = (label: string, value: Count | undefined, set: (count: Count) => void) => (
    <NumberInput
      aria-label={label}
      value={value ?? Number.NaN}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(typed) => set(Number.isFinite(typed) ? typed : null)}
    />
  );
  const size = (at: number, pile: "hand" | "reserve") => {
    const sizes = draft[`${pile}_sizes`];
    return count(word(`${pile}.of`, { seat: at }), sizes[at], (typed) =>
      change({ [`${pile}_sizes`]: replaced(sizes, at, typed) }),
    );
  };
  const rename = (at: number, typed: string) =>
    change({ names: seats.map((each) => (each === at ? typed : (names[each] ?? ""))) });
  return (
    <div class="real-form">
      <Choice
        label={word("players")}
        value={seats.length}
        choices={Array.from(
          { length: most - fewest + 1 },
          (_, at) => [fewest + at, `${fewest + at}`] as const,
        )}
        onChange={resize}
      />
      <Choice<number | null>
        label={word("seat")}
        value={seat}
        choices={[...called, [null, word("seat.none")]]}
        onChange={(seat) => change({ seat })}
      />
      <table class="kk-counts">
        <caption class="soft">{word("order")}</caption>
        <thead>
          <tr>
            <td />
            <th scope="col">{word("hand")}</th>
            <th scope="col">{t("page.kokagne.reserve")}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map((at) => (
            <tr key={at}>
              <td>
                <input
                  class="input"
                  aria-label={word("name.of", { number: at + 1 })}
                  placeholder={name(at)}
                  maxLength={LONGEST_NAME}
                  value={names[at] ?? ""}
                  onInput={(event) => rename(at, event.currentTarget.value)}
                />
              </td>
              <td>{size(at, "hand")}</td>
              <td>{size(at, "reserve")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {seat !== null && hand.length > 0 && (
        <>
          <p class="soft">{word("own_hand")}</p>
          <ul class="kk-entered" aria-label={t("page.kokagne.hand")}>
            {hand.map((held, at) => (
              <li key={`${held} ${at}`}>
                <TilePicture tile={held} cell={1.3} />
                <IconButton
                  icon="close"
                  label={`${word("remove")}. ${describe(held, t)}`}
                  onClick={() => change({ hand: hand.filter((_, other) => other !== at) })}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      <Choice
        label={t("page.real.turn")}
        value={turn}
        choices={called}
        onChange={(turn) => change({ turn, passes: 0 })}
      />
      <Choice
        label={word("phase")}
        value={phase}
        choices={phases.map((each) => [each, word(`phase.${each}`)] as const)}
        onChange={(phase) => change({ phase, gifts: draft.gifts || 1 })}
      />
      {phase === "gift" && (
        <div class="field">
          <span aria-hidden="true">{word("gifts")}</span>
          {count(word("gifts"), draft.gifts, (gifts) => change({ gifts }))}
        </div>
      )}
      <Box {...props} />
      <RuleGroups
        game={game}
        values={draft.options ?? {}}
        onChange={(options) => change({ options })}
      />
    </div>
  );
}

function Box({ game, draft, onChange }: PanelProps<Draft>) {
  const { t, word } = useEditorWords();
  const builtIn = game.options.find(({ name }) => name === "tiles")?.choices ?? [];
  const sets: Choices<Draft["tiles"]> = [
    ...builtIn.map((name) => [`${name}`, t(`kokagne.option.tiles.${name}`)] as const),
    ...useSavedSets(game.name).map(({ name, tiles }) => [tiles, name] as const),
  ];
  if (!sets.some(([tiles]) => `${tiles}` === `${draft.tiles}`))
    sets.push([draft.tiles, word("set.own")]);
  const choose = (at: number) => {
    const [tiles = draft.tiles] = sets[at] ?? [];
    const own = typeof tiles === "string" ? BUILT_IN_SHAPES[tiles] : shapeOf(tiles[0] ?? "");
    const shape = SHAPES.find((each) => each === own) ?? drafting.blank.shape;
    onChange({ ...draft, tiles, ...(!draft.table.length && !draft.hand.length && { shape }) });
  };
  return (
    <>
      <Choice
        label={word("set")}
        help={word("set.help")}
        value={sets.findIndex(([tiles]) => `${tiles}` === `${draft.tiles}`)}
        choices={sets.map(([, name], at) => [at, name] as const)}
        onChange={choose}
      />
      <Choice
        label={word("shape")}
        value={draft.shape}
        choices={shapeChoices(t)}
        onChange={(shape) => onChange({ ...draft, shape })}
      />
    </>
  );
}
