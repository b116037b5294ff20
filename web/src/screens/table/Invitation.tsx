import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf } from "../../shell/addresses";
import { useWords } from "../../shell/i18n/words";
import { useSite } from "../../shell/site";
import { request } from "../../transport/request";
import { useLoaded } from "../../transport/useLoaded";
import { Button } from "../../ui/Button";
import { copyField } from "../../ui/clipboard";
import { IconButton } from "../../ui/IconButton";

const QUIET_ZONE = 4;

/** The address that another device should open for a path, and whether only this machine can. */
export function useAddress(path: string): { url: string; local: boolean } {
  const { address } = useSite();
  const loopback = !POCKET && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  const base = (loopback && address?.replace(/\/$/, "")) || location.origin;
  return { url: base + addressOf(path), local: loopback && !address };
}

/** A link to pass on, with its QR code. */
export function Invitation({ path, label }: { path: string; label: string }) {
  const { t } = useWords();
  const { url, local } = useAddress(path);
  return (
    <div class="invitation">
      {local && (
        <p class="note">
          {t("page.invite.local")} <code>make play LAN=1</code> {t("page.invite.local.or")}{" "}
          <code>omino serve --lan</code>
        </p>
      )}
      <CopyField url={url} label={label} />
      <QrCode text={url} />
    </div>
  );
}

export function CopyField({ url, label }: { url: string; label: string }) {
  const { t } = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => copied && setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async () => field.current && setCopied(await copyField(field.current));
  // Only a secure page can share, and a change of mind comes back as an error.
  const share = () => navigator.share({ url }).catch(() => undefined);
  return (
    <div class="row">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied ? "check" : "copy"} onClick={copy}>
        {t(copied ? "page.invite.copied" : "page.invite.copy")}
      </Button>
      {"share" in navigator && (
        <IconButton icon="share" label={t("page.invite.share")} onClick={share} />
      )}
    </div>
  );
}

export function QrCode({ text }: { text: string }) {
  const { t } = useWords();
  const code = useLoaded(text, () =>
    request<{ rows: string[] }>("POST", "/api/qr", { body: { text } }),
  );
  const rows = code?.rows ?? [];
  const side = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={t("page.invite.qr")}>
      <path d={modules.join("")} />
    </svg>
  );
}
