import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/forms.css";
import "./styles/dialog.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/stage.css";
import "./styles/rules.css";
import { options, render } from "preact";
import { App } from "./App";
import { followTheme } from "./theme";
import { addVoice } from "./ui/announce";
import { keepFocus } from "./ui/focus";
import { guardPresses } from "./ui/presses";

// Preact would run effects a frame later. Until then, what the page shows would not be stored and
// its listeners would be those of the screen before, so that a quick key or Back could be lost.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

guardPresses();
followTheme();
keepFocus();
addVoice(document.body);
const root = document.getElementById("app");
if (root) render(<App />, root);
