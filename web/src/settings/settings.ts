import { remembered } from "./remembered";

export interface Settings {
  /** The name of a file in `i18n`, or "auto" for the browser's choice. */
  language: string;
  theme: "auto" | "light" | "dark";
  board: "auto" | "wood" | "contrast";
  /** When a first press only previews a move. */
  confirm: "touch" | "always" | "never";
  premoves: boolean;
  sound: boolean;
  chat: boolean;
}

export const settings = remembered<Settings>("settings", {
  language: "auto",
  theme: "auto",
  board: "auto",
  confirm: "touch",
  premoves: true,
  sound: true,
  chat: true,
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}
