import { Icon } from "../ui/Icon";

interface Props {
  seat: number;
  /** Empty for a free seat. */
  name: string;
  bot: boolean;
  connected?: boolean | null;
}

export function Avatar({ seat, name, bot, connected = null }: Props) {
  const initial = name.match(/\d$/)?.[0] ?? [...name][0]?.toUpperCase();
  return (
    <span class="avatar" data-seat={seat} data-connected={connected} aria-hidden="true">
      {bot ? <Icon name="bot" /> : initial}
    </span>
  );
}
