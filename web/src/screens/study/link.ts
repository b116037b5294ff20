/**
 * Links to positions. All is in the fragment, which no request carries, so the server keeps
 * nothing. People store links: a later release must read every earlier version.
 * The format is in docs/analysis.md.
 */
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Message, message } from "../../shell/i18n/format";
import type { Schemas } from "../../transport/types";
import type { Line, Position } from "./line";
import { between, type Check, isObject, listOf } from "./shapes";

const VERSION = 1;
/** A longer line would not fit in a request. */
export const LONGEST_LINK = 80_000;
const LONGEST_NAME = 200;

interface Shown {
  /** By seat, as a record lists them: a bot by its level. */
  names?: string[] | undefined;
  /** Whose side is shown. */
  seat?: number | undefined;
}

export interface LineLink extends Line, Shown {
  /** How many of the moves have been played at the moment shown. */
  ply?: number | undefined;
  /** The hidden part of `start` is a guess. */
  guessed?: boolean | undefined;
  /** The moves are not those that `names` played. */
  variation?: boolean | undefined;
  /** A table's ending that the rules alone do not give, as after a resignation. */
  outcome?: Schemas["Outcome"] | undefined;
}

/** A game whose secrets are kept: only what a spectator sees. */
export interface ViewLink extends Shown {
  view: Position;
}

export type Link = LineLink | ViewLink;
export type Reading = { link: Link | null; failure: Message | null };

/** The same start with these moves, which are a variation unless they are the link's own. */
export function along(link: LineLink, moves: string[]): LineLink {
  const same = moves.join() === link.moves.join();
  return same ? link : { ...link, moves, outcome: undefined, variation: true };
}

/** The path, with its fragment. */
export function linkTo(page: "analysis" | "review", link: Link): string {
  const known = Object.entries(link).filter(([key]) => key in CHECKS);
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(known)));
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `/${page}#${VERSION}.${text.replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_")}`;
}

/** Both are null where there is no fragment. Whether the moves are legal is for the server to say. */
export function readLink(fragment = location.hash): Reading {
  const refused = (why: string, values = {}) => ({
    link: null,
    failure: message(`page.study.link.${why}`, values),
  });
  if (fragment.length <= 1) return { link: null, failure: null };
  if (fragment.length > LONGEST_LINK) return refused("too_long", { most: LONGEST_LINK });
  const [, version, text = ""] = fragment.match(/^#([1-9]\d{0,3})\.(.*)$/) ?? [];
  if (Number(version) > VERSION) return refused("newer");
  const link = decode(text);
  return isLink(link) ? { link, failure: null } : refused("damaged");
}

/** The address's link, read again when another is followed. `key` tells them apart. */
export function useLink(): Reading & { key: string } {
  const [key, setKey] = useState(location.hash);
  useEffect(() => {
    const follow = () => setKey(location.hash);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return useMemo(() => ({ key, ...readLink(key) }), [key]);
}

function decode(text: string): unknown {
  try {
    const binary = atob(text.replace(/-/g, "+").replace(/_/g, "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

const isCount = between(0, Number.MAX_SAFE_INTEGER);
const isText: Check = (value) => typeof value === "string" && value.length <= LONGEST_NAME;
const isPosition: Check = (value) => isObject(value) && isText(value.game);

const CHECKS: Record<keyof LineLink | keyof ViewLink, Check> = {
  start: isPosition,
  view: isPosition,
  moves: listOf(isText),
  names: listOf(isText),
  ply: isCount,
  seat: isCount,
  guessed: (value) => typeof value === "boolean",
  variation: (value) => typeof value === "boolean",
  outcome: (value) => isObject(value) && listOf(isCount)(value.ranks) && isText(value.reason),
};

function isLink(value: unknown): value is Link {
  return (
    isObject(value) &&
    ("view" in value ? !("start" in value) : "start" in value && "moves" in value) &&
    Object.entries(CHECKS).every(([key, check]) => !(key in value) || check(value[key]))
  );
}
