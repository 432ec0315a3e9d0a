import type english from "../i18n/lobby/en";
import { textsFrom } from "../settings/language";

export const lobbyTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/lobby/*.ts", { import: "default", eager: true }),
);
