import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../shell/i18n/words";

type Props = Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "type" | "role"> & {
  /** NaN while the field is empty, or holds no number. */
  value: number;
  onChange(value: number): void;
  decimal?: boolean;
};

const read = (typed: string) =>
  /^(\d+[.,]?\d*|[.,]\d+)$/.test(typed.trim()) ? Number(typed.replace(",", ".")) : Number.NaN;

/**
 * Keeps the text as it is typed, and takes a point or a comma in any language. A field of
 * `type="number"` would drop the mark that is not its browser's, and read 1,5 as 15.
 */
export function NumberInput({ value, onChange, decimal = false, ...attributes }: Props) {
  const { language } = useWords();
  const [typed, setTyped] = useState<string | null>(null);
  const written = Number.isNaN(value)
    ? ""
    : value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 20 });
  return (
    <input
      class="input amount"
      {...attributes}
      type="text"
      inputMode={decimal ? "decimal" : "numeric"}
      autocomplete="off"
      value={typed !== null && Object.is(read(typed), value) ? typed : written}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
    />
  );
}
