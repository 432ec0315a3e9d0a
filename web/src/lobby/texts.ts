import { textsFrom } from "../settings/language";

export const lobbyTexts = textsFrom<"lobby">(
  import.meta.glob("/locales/*/lobby.ftl", { import: "default" }),
);
