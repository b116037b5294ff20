import "./editor.css";
import type { Editor } from "../../../screens/real/contract";
import type { View } from "../types";
import { Dealer } from "./Dealer";
import { Dominoes } from "./Dominoes";
import { type Draft, drafting, lackingDominoes } from "./draft";
import { Pawns } from "./Pawns";
import { Variants } from "./Variants";

export const editor: Editor<Draft, View> = {
  ...drafting,
  tabs: [
    { word: "page.kuixomino.editor.dominoes", Panel: Dominoes, lacking: lackingDominoes },
    { word: "page.kuixomino.editor.pawns", Panel: Pawns },
    { word: "page.kuixomino.editor.variants", Panel: Variants },
    { word: "page.kuixomino.editor.dealer", Panel: Dealer, part: "dealer" },
  ],
};
