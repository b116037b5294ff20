/** Checks on what comes from a link or from storage. */
export type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function matches(pattern: RegExp): Check {
  return (value) => typeof value === "string" && pattern.test(value);
}

export function between(low: number, high: number): Check {
  return (value) => Number.isInteger(value) && low <= Number(value) && Number(value) <= high;
}

export function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

export function listOf(check: Check, fewest = 0, most = Number.POSITIVE_INFINITY): Check {
  return (value) =>
    Array.isArray(value) && fewest <= value.length && value.length <= most && value.every(check);
}

export function shaped<T>(checks: Record<keyof T, Check>) {
  return (value: unknown): value is T =>
    isObject(value) && Object.entries<Check>(checks).every(([key, check]) => check(value[key]));
}
