import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
  /** Whether it is meant to be pressed several times in a row. Unless told, its icon says. */
  repeats?: boolean;
}

const STEPS: IconName[] = ["previous", "next", "minus", "plus", "rotate"];

export function IconButton(props: Props) {
  const { icon, label, onClick, disabled = false, pressed } = props;
  const { repeats = STEPS.includes(icon) || pressed !== undefined } = props;
  return (
    <button
      type="button"
      class="icon-button quiet"
      aria-label={label}
      aria-pressed={pressed}
      data-once={!repeats}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
