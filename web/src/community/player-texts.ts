import type english from "../i18n/players/en";
import { textsFrom } from "../settings/language";

export const playerTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/players/*.ts", { import: "default", eager: true }),
);
