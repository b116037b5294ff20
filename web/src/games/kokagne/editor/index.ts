import "./editor.css";
import type { Editor } from "../../../screens/real/contract";
import type { View } from "../types";
import { type Draft, drafting } from "./draft";
import { Follow } from "./Follow";
import { PlayersPanel } from "./PlayersPanel";
import { TablePanel } from "./TablePanel";

export const editor: Editor<Draft, View> = {
  ...drafting,
  tabs: [
    { word: "page.kokagne.editor.players.tab", Panel: PlayersPanel },
    { word: "page.kokagne.editor.table", Panel: TablePanel },
  ],
  Follow,
};
