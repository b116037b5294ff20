/** The first wish that can be met, by its whole tag (`pt-BR`) or else by its language (`pt`). */
export function chooseLanguage(wishes: readonly (string | null)[], known: string[]): string {
  const tags = wishes.flatMap((wish) =>
    typeof wish === "string" ? [wish, wish.split("-")[0]] : [],
  );
  return tags.find((tag) => tag && known.includes(tag)) ?? "en";
}

/** A language as its own speakers call it. */
export function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
