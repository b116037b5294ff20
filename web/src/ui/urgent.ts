import { type ComponentChildren, createContext } from "preact";

/** What must be answered even while a dialog is open, such as an offer. Every dialog shows it. */
export const Urgent = createContext<ComponentChildren>(null);
