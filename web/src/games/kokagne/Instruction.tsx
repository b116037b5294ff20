import { Prompt } from "../../board/Prompt";
import type { Mover } from "../../board/useMove";
import type { Values } from "../../shell/i18n/format";
import { useWords } from "../../shell/i18n/words";
import { Icon, type IconName } from "../../ui/Icon";
import { type Giving, RESERVE } from "./useGiving";
import type { Placing } from "./usePlacing";

interface Props {
  placing: Placing;
  giving: Giving;
  mover: Mover;
  mustPass: boolean;
  passAdvised: boolean;
  firstTile: boolean;
  touch: boolean;
  /** Whether the player is using the keyboard. */
  keys: boolean;
}

interface Action {
  word: string;
  act(): void;
  icon?: IconName;
  look?: "primary" | "danger";
  disabled?: boolean;
}

/** A sentence under `page.kokagne.do`, and its buttons from left to right. */
interface Step {
  say: string | null;
  values?: Values;
  actions: Action[];
}

const GENERAL = ["pick", "pick_first_tile", "opening_gift", "give_reserve", "choose", "must_pass"];

function placingStep({ placing, firstTile, touch, keys }: Props): Step {
  const { picked, ghost } = placing;
  if (!picked) return { say: firstTile ? "pick_first_tile" : "pick", actions: [] };
  const actions: Action[] = [{ word: "rotate", icon: "rotate", act: placing.rotate }];
  const confirming = touch || placing.aimedBy === "keys";
  if (confirming) {
    actions.push({
      word: "confirm",
      look: "primary",
      act: placing.confirm,
      disabled: !ghost?.legal,
    });
  }
  const how = keys && placing.aimedBy !== "mouse" ? "keys" : confirming ? "touch" : "mouse";
  if (ghost?.legal) {
    const count = ghost.runs.reduce((sum, run) => sum + run.gifts, 0);
    return { say: `fits.${how}`, values: { count }, actions };
  }
  if (placing.countFor(picked.tile) === 0) return { say: "no_place", actions };
  return { say: `${firstTile ? "aim_first_tile" : "aim"}.${how}`, actions };
}

function givingStep({ giving }: Props): Step {
  const { opening, source, staged, left } = giving;
  const values = { count: left };
  const giveUp: Action = { word: "give_up", act: giving.giveUp, look: "danger" };
  if (opening && giving.reserve === 0 && giving.planned.length === 0) {
    return { say: "nothing_to_give", actions: [{ ...giveUp, word: "pass", look: "primary" }] };
  }
  if (giving.doubting) {
    // Back takes the place of the button just pressed, so a double tap gives nothing up.
    const back = { word: "back", act: () => giving.doubt(false) };
    return { say: "give_up", values, actions: [giveUp, back] };
  }
  if (staged.length > 0) {
    const actions: Action[] = [
      { word: "undo", icon: "undo", act: giving.undo },
      { word: "confirm", look: "primary", act: giving.confirm },
    ];
    const all = { count: staged.length, seat: staged[0]?.receiver ?? 0 };
    if (giving.complete) return { say: "confirm_gifts", values: all, actions };
    return { say: source ? "give_more" : "choose_more", values, actions };
  }
  const actions = [{ word: "pass", act: () => giving.doubt(true), disabled: giving.complete }];
  if (giving.complete) return { say: "giving", actions };
  if (opening) return { say: "opening_gift", actions };
  const say = source === RESERVE ? "give_reserve" : source ? "give_tile" : "choose";
  return { say, values, actions };
}

function stepOf(props: Props): Step {
  if (props.placing.active) return placingStep(props);
  if (props.giving.active) return givingStep(props);
  if (!props.mustPass) return { say: null, actions: [] };
  const act = () => void props.mover.submit("pass");
  return { say: "must_pass", actions: [{ word: "pass", look: "primary", act }] };
}

export function Instruction(props: Props) {
  const { t } = useWords();
  const { say, values, actions } = stepOf(props);
  return (
    <Prompt
      text={say && t(`page.kokagne.do.${say}`, values)}
      general={GENERAL.includes(say ?? "")}
      refusal={props.mover.refusal}
    >
      {actions.length > 0 &&
        actions.map(({ word, act, icon, look = "", disabled }) => {
          const label = t(`page.kokagne.${word}`);
          return (
            <button
              key={word}
              type="button"
              class={`${icon ? "icon-button" : "button"} ${look}`}
              data-action={word}
              data-advised={props.passAdvised && word === "pass"}
              title={icon && label}
              aria-label={icon && label}
              disabled={disabled}
              onClick={() => act()}
            >
              {icon ? <Icon name={icon} /> : label}
            </button>
          );
        })}
    </Prompt>
  );
}
