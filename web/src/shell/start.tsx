import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../ui/styles/buttons.css";
import "../ui/styles/forms.css";
import "../ui/styles/dialog.css";
import "../ui/styles/pages.css";
import "../ui/styles/table.css";
import "../ui/styles/stage.css";
import "../ui/styles/rules.css";
import { options, render } from "preact";
import type { Transport } from "../transport/contract";
import { connect } from "../transport/request";
import { addVoice } from "../ui/announce";
import { keepFocus } from "../ui/focus";
import { guardPresses } from "../ui/presses";
import { type Additions, App } from "./App";
import { addressLinks } from "./router";
import { followTheme } from "./theme";

// Preact would run effects a frame later. Until then, what the page shows would not be stored and
// its listeners would be those of the screen before, so that a quick key or Back could be lost.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

export function start(transport: Transport, additions: Additions): void {
  connect(transport);
  addressLinks();
  guardPresses();
  followTheme();
  keepFocus();
  addVoice(document.body);
  const root = document.getElementById("app");
  if (root) render(<App {...additions} />, root);
}
