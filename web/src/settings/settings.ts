import { remembered } from "./remembered";

export interface Settings {
  /** The tag of a language in `locales`, or "auto" for the browser's choice. */
  language: string;
  theme: "auto" | "light" | "dark";
  board: "auto" | "wood" | "contrast";
  orientation: "auto" | "flat" | "diamond";
  /** Whether every second ring of cells is shaded. */
  rings: boolean;
  /** Whether the 4-4 points are marked. */
  dots: boolean;
  /** Whether boards that take moves have letters and numbers. */
  coordinates: boolean;
  /** When a first press only previews a move. */
  confirm: "touch" | "always" | "never";
  /** Whether a move by correspondence waits to be confirmed, whatever made it. */
  confirmCorrespondence: boolean;
  premoves: boolean;
  sound: boolean;
  chat: boolean;
}

export const settings = remembered<Settings>("settings", {
  language: "auto",
  theme: "auto",
  board: "auto",
  orientation: "auto",
  rings: false,
  dots: false,
  coordinates: true,
  confirm: "touch",
  confirmCorrespondence: true,
  premoves: true,
  sound: true,
  chat: true,
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}
