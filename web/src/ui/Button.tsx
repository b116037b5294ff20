import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick(): void;
  icon?: IconName;
  look?: "primary" | "primary large" | "quiet" | "danger";
  disabled?: boolean;
  /** For a button that is meant to be pressed several times in a row. */
  repeats?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, icon, look, disabled = false, repeats, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      data-once={!repeats}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
