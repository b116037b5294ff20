import { useWords } from "../../shell/i18n/words";
import type { Schemas } from "../../transport/types";
import { Choice } from "../../ui/fields";
import { clockLabel } from "../table/Terms";

const quick = (minutes: number, increment: number) => ({
  seconds: minutes * 60,
  increment,
  per_move: false,
});
const slow = (days: number) => ({ seconds: days * 86_400, increment: 0, per_move: true });

/** A plan is stored with an index into these, so a new one goes last. */
export const CLOCKS: Schemas["TimeControl"][] = [
  quick(3, 2),
  quick(5, 5),
  quick(10, 5),
  quick(15, 10),
  quick(30, 15),
  ...[1, 2, 3, 7, 14].map(slow),
];

interface Props {
  /** An index into `CLOCKS`, or null for an untimed game. */
  value: number | null;
  onChange(value: number | null): void;
}

export function ClockChoice({ value, onChange }: Props) {
  const { t } = useWords();
  const chosen = CLOCKS[value ?? -1];
  return (
    <div class="clock-choice">
      <Choice<number | null>
        label={t("page.setup.clock")}
        help={t(`page.setup.clock.${chosen ? (chosen.per_move ? "slow" : "quick") : "help"}`)}
        choices={[
          [null, t("page.setup.clock.none")],
          ...CLOCKS.map((clock, index) => [index, clockLabel(clock, t)] as const),
        ]}
        {...{ value, onChange }}
      />
    </div>
  );
}
