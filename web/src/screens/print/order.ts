/** Asking the server for a kit. */
import { request } from "../../transport/request";
import type { Schemas } from "../../transport/types";

export type KitOption = Schemas["KitOption"];
export type Preview = Schemas["KitPreview"];
export type Value = boolean | number | string | string[];

export interface Order {
  language: string;
  options: Record<string, Value>;
}

const PATIENCE_MS = 60_000;

export function loadOptions(game: string): Promise<KitOption[]> {
  return request("GET", `/api/kits/${game}`);
}

export function loadPreview(game: string, body: Order): Promise<Preview> {
  return request("POST", `/api/kits/${game}/preview`, { body, patienceMs: PATIENCE_MS });
}

export function loadPdf(game: string, body: Order): Promise<Blob> {
  return request("POST", `/api/kits/${game}`, { body, patienceMs: PATIENCE_MS, download: true });
}
