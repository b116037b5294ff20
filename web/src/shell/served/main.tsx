/** The page of `omino serve`. */
import { server } from "../../transport/server";
import { start } from "../start";
import { Away } from "./Away";

start(server, { notice: <Away /> });
// Only a secure page has service workers. Without one, the browser shows its own error page.
navigator.serviceWorker?.register("/sw.js").catch(() => undefined);
