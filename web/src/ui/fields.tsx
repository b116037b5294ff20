/** Form controls, each with its label and a line of help. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../shell/i18n/words";
import { NumberInput } from "./NumberInput";

interface Labelled {
  label: string;
  help?: string | undefined;
}

interface Controlled<T> {
  value: T;
  onChange(value: T): void;
}

export type Choices<T> = (readonly [value: T, label: string])[];

interface Linked {
  id: string;
  "aria-describedby": string;
}

function Field(props: Labelled & { children(linked: Linked): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <div>
        <label for={id}>{props.label}</label>
        <p id={`${id}-help`} class="soft">
          {props.help}
        </p>
      </div>
      {props.children({ id, "aria-describedby": `${id}-help` })}
    </div>
  );
}

export function Toggle({ value, onChange, ...labelled }: Labelled & Controlled<boolean>) {
  return (
    <Field {...labelled}>
      {(linked) => (
        <input
          {...linked}
          type="checkbox"
          class="toggle"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

type SelectProps<T> = Controlled<T> & { choices: Choices<T> };

export function Select<T>(props: SelectProps<T> & (Linked | { "aria-label": string })) {
  const { value, onChange, choices, ...attributes } = props;
  return (
    <select
      {...attributes}
      class="input"
      value={`${value}`}
      onChange={(event) => {
        const chosen = choices[event.currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {choices.map(([choice, label]) => (
        <option key={`${choice}`} value={`${choice}`}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Choice<T>({ label, help, ...select }: Labelled & SelectProps<T>) {
  return (
    <Field label={label} help={help}>
      {(linked) => <Select {...linked} {...select} />}
    </Field>
  );
}

interface Bounds {
  low: number;
  high: number;
  decimal?: boolean;
}

export function isWithin(value: number, { low, high, decimal }: Bounds): boolean {
  return value >= low && value <= high && (decimal || Number.isInteger(value));
}

/** A wrong number is told under its field, and stops the form, which then leads to it. */
export function Amount(props: Labelled & Controlled<number> & Bounds) {
  const { label, help, value, onChange, low, high, decimal = false } = props;
  const { t } = useWords();
  const problem = isWithin(value, props)
    ? ""
    : t(`page.number.${decimal ? "any" : "whole"}`, { low, high });
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => field.current?.querySelector("input")?.setCustomValidity(problem));
  const reveal = (event: Event) => {
    event.preventDefault(); // The browser's bubble would say the same again.
    field.current?.closest("details")?.setAttribute("open", "");
    field.current?.querySelector("input")?.focus();
    field.current?.scrollIntoView({ block: "center" });
  };
  return (
    <div ref={field} class="amount-field">
      <Field label={label} help={help}>
        {(linked) => (
          <NumberInput
            {...linked}
            {...{ value, onChange, decimal }}
            aria-invalid={problem !== ""}
            onInvalid={reveal}
          />
        )}
      </Field>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
