import { useEffect, useState } from "preact/hooks";
import { useWords } from "../../shell/i18n/words";
import { trimAddress } from "../../shell/router";
import { Failure } from "../../transport/request";
import { Confirm } from "../../ui/Confirm";
import { useAttempt } from "../../ui/useAttempt";
import { type Bearer, become, keep, membershipOf, readPrivateLink } from "./membership";
import type { Club } from "./session";

/** Takes the private link in the address. It asks first if this device is another member's. */
export function PrivateLink({ club }: { club: Club }) {
  const { t } = useWords();
  const { attempt, alert } = useAttempt();
  const [doubted, setDoubted] = useState<Bearer | null>(null);
  const take = async ({ member, token }: Bearer) => {
    if (member) become(club.id, member, token, null);
    keep(club.id, { name: club.room.name, ...(!member && { organiser: token }) });
  };
  useEffect(() => {
    const read = async () => {
      const bearer = await readPrivateLink(club.id).catch((error) => {
        if (error instanceof Failure && error.status === 401) trimAddress(); // Else a reload tries again.
        throw error;
      });
      if (!bearer) return;
      trimAddress();
      const { member } = membershipOf(club.id);
      if (member && bearer.member && member !== bearer.member) setDoubted(bearer);
      else await take(bearer);
    };
    const follow = () => attempt(read);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  if (!doubted) return alert;
  const names = { name: club.name(doubted.member ?? ""), now: club.me?.name ?? "" };
  return (
    <Confirm
      action={t("page.club.switch", names)}
      perform={() => take(doubted)}
      onClose={() => setDoubted(null)}
    >
      {t("page.club.switch.ask", names)}
    </Confirm>
  );
}
