/** The page of the site with no server. */
import "./pocket.css";
import { withReadyAnswers } from "../../transport/answers";
import { pocket } from "../../transport/pocket";
import { start } from "../start";
import { EngineStatus } from "./EngineStatus";
import { Installing } from "./Installing";
import { keepOffline } from "./offline";

start(withReadyAnswers(pocket), { overScreens: <EngineStatus />, onHome: <Installing /> });
keepOffline();
