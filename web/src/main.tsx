import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/forms.css";
import "./styles/dialog.css";
import "./styles/pages.css";
import "./styles/table.css";
import "./styles/stage.css";
import "./styles/rules.css";
import { render } from "preact";
import { App } from "./App";
import { followTheme } from "./theme";

followTheme();
const root = document.getElementById("app");
if (root) render(<App />, root);
