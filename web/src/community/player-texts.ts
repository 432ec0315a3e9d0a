import { textsFrom } from "../settings/language";

export const playerTexts = textsFrom<"players">(
  import.meta.glob("/locales/*/players.ftl", { import: "default" }),
);
