import type { ComponentChildren } from "preact";
import { useWords } from "../../shell/i18n/words";

/** A point that the rulebook leaves open, and that Omino has settled. */
export function Ruling({ children }: { children: ComponentChildren }) {
  const { t } = useWords();
  return (
    <p class="ruling">
      <strong>{t("page.rules.ruling")}</strong> {children}
    </p>
  );
}

/** Several may stand side by side in a `div` of class `figures`. */
export function Figure({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="figure">
      <div class="figure-art">{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
