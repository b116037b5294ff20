/** Numbers in the reader's language. */

export function percent(chance: number, language: string): string {
  return chance.toLocaleString(language, { style: "percent" });
}

export function roughly(count: number, language: string): string {
  return count.toLocaleString(language, { notation: "compact" });
}
