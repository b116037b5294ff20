/** The page of `omino serve`. */
import { server } from "../transport/server";
import { start } from "./start";

start(server);
