const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;
const SYMBOLS = { hour: "h", minute: "min", second: "s" };

/** In its two largest units, such as "3 days 23 h" or "1 min 30 s". */
export function duration(seconds: number, unitDisplay: "short" | "long" = "short"): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  let left = seconds;
  const parts = UNITS.slice(largest)
    .slice(0, 2)
    .flatMap(([unit, size], place) => {
      const count = size > 1 ? Math.floor(left / size) : left;
      left -= count * size;
      if (place > 0 && count === 0) return [];
      if (unit !== "day") return `${count} ${SYMBOLS[unit]}`;
      return count.toLocaleString(document.documentElement.lang, {
        style: "unit",
        unit,
        unitDisplay,
      });
    });
  return parts.join(" ");
}
