import { message } from "../../shell/i18n/format";
import { navigate } from "../../shell/router";
import { Failure, reasonOf, request } from "../../transport/request";
import type { Schemas } from "../../transport/types";
import { linkTo } from "../study/link";

/** The server's limit on a body. A browser that is still sending would not hear its refusal. */
const LARGEST_KIB = 64;
const PATIENCE_MS = 60_000;

/** A record leads to its review, and a position to the analysis board. Throws a `Failure`. */
export async function openFile(file: File): Promise<void> {
  const { start, moves, players, outcome } = await read(file);
  const link = { start, moves, names: players, outcome: outcome ?? undefined };
  navigate(linkTo(moves.length > 0 ? "review" : "analysis", link));
}

/** Of a file that is too large the beginning is sent, which tells a game from a photo. */
async function read(file: File): Promise<Schemas["OpenedRecord"]> {
  const head = file.slice(0, LARGEST_KIB * 1024);
  const bytes = await head.arrayBuffer().catch(() => {
    throw new Failure(0, message("page.games.open.unreadable"));
  });
  const sent = { body: new Blob([bytes]), patienceMs: PATIENCE_MS };
  return request<Schemas["OpenedRecord"]>("POST", "/api/study/record", sent).catch((error) => {
    if (head.size === file.size || reasonOf(error).key === "core.bad_file.not_a_game") throw error;
    throw new Failure(413, message("page.games.open.too_large", { most: LARGEST_KIB }));
  });
}
