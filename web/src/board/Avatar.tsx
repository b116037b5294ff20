import { Icon } from "../ui/Icon";

interface Props {
  seat: number;
  /** Empty for a free seat. */
  name: string;
  bot: boolean;
  connected?: boolean | null;
}

export function Avatar({ seat, name, bot, connected = null }: Props) {
  const number = name.match(/ (\d)$/)?.[1]; // It tells namesakes apart where names are cut short.
  return (
    <span class="avatar" data-seat={seat} data-connected={connected} aria-hidden="true">
      {number ?? (bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase())}
    </span>
  );
}
