import type english from "../i18n/tournament/en";
import { textsFrom } from "../settings/language";

/** The texts of the tournaments' pages, and of trophies. */
export const tournamentTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/tournament/*.ts", { import: "default", eager: true }),
);
