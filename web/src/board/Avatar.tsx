import { Icon } from "../ui/Icon";
import { numberIn } from "./names";

interface Props {
  seat: number;
  /** Empty for a free seat. */
  name: string;
  bot: boolean;
  connected?: boolean | null;
  /** A number tells namesakes apart where names are cut short, but beside a rank it would confuse. */
  numbered?: boolean;
}

export function Avatar({ seat, name, bot, connected = null, numbered = true }: Props) {
  const number = numbered ? numberIn(name) : undefined;
  return (
    <span class="avatar" data-seat={seat} data-connected={connected} aria-hidden="true">
      {number ?? (bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase())}
    </span>
  );
}
