/** The server's shapes, generated from its OpenAPI description by `make lint`. */
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Meta = Schemas["Meta"];
export type GameInfo = Schemas["GameInfo"];
export type OptionInfo = Schemas["OptionInfo"];
export type NewTable = Schemas["NewTable"];
export type Table = Schemas["Table"];
export type Played = Schemas["Played"];
export type Offer = Schemas["Offer"];
export type Problem = Schemas["Problem"];
export type Room = Schemas["Room"];
