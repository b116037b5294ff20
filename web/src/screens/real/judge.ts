/** Asks the server what it makes of a draft, or of a pasted text. */

import { message } from "../../shell/i18n/format";
import type { Game } from "../../shell/site";
import { Failure } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { type Position, seeLine, study, type Viewer } from "../study/line";
import { isObject } from "../study/shapes";
import type { Editor, Entry } from "./contract";
import type { Work } from "./useDraft";

export type Followed = Schemas["Followed"];

export interface Judged {
  /** Null while too little is known to guess the rest. */
  position: Position | null;
  guessed: boolean;
  /** Whose view may be shown: any other would show a guess as if it were known. */
  viewer: Viewer;
}

const refusal = (key: string, values = {}) => new Failure(422, message(key, values));

export const follow = (entry: Entry) => study<Followed>("follow", entry);

const viewerOf = (view: Position, guessed: boolean): Viewer =>
  guessed ? (view.seat as number | null) : "mover";

async function judge(view: Position) {
  const { position, guessed } = await study<Schemas["GuessedPosition"]>("position", { view });
  return { position, guessed, viewer: viewerOf(view, guessed) };
}

export async function viewOf(position: Position, viewer: Viewer) {
  return (await seeLine({ start: position, moves: [] }, viewer)).view;
}

/** The first thing that must still be entered, and where. */
export function lackOf({ tabs }: Editor<unknown, unknown>, { draft, exact }: Work) {
  for (const tab of exact ? [] : tabs) {
    const told = tab.lacking?.(draft);
    if (told) return { tab, told };
  }
  return null;
}

/** Throws a `Failure` that says what is wrong. */
export async function judgeWork(
  game: Game,
  editor: Editor<unknown, unknown>,
  work: Work,
): Promise<Judged> {
  if (work.exact) return judge(work.exact);
  const lack = lackOf(editor, work);
  if (lack) throw new Failure(422, lack.told);
  try {
    const { position, view } = await follow(editor.entryOf(work.draft, game));
    return { position, guessed: game.has_secrets, viewer: viewerOf(view, game.has_secrets) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const key = editor.rewording[error.reason.key] ?? error.reason.key;
    throw new Failure(error.status, { ...error.reason, key });
  }
}

export async function readText(game: Game, editor: Editor<unknown, unknown>, text: string) {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    throw refusal("page.real.text.not_json");
  }
  if (!isObject(given)) throw refusal("core.bad_position.not_an_object");
  const judged = await judge(given);
  if (judged.position.game !== game.name) {
    throw refusal("page.real.text.other_game", { game: `${judged.position.game}.title` });
  }
  const view = await viewOf(judged.position, judged.viewer);
  return {
    draft: editor.draftOf(view, editor.blank),
    exact: judged.guessed ? view : judged.position,
  };
}
