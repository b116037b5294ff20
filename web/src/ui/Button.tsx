import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick(): void;
  icon?: IconName;
  look?: "primary" | "primary large" | "quiet" | "danger";
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, icon, look, disabled = false, children }: Props) {
  return (
    <button type="button" class={`button ${look ?? ""}`} disabled={disabled} onClick={onClick}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
