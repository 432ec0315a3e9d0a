import { textsFrom } from "../settings/language";

/** The texts of the tournaments' pages, and of trophies. */
export const tournamentTexts = textsFrom<"tournament">(
  import.meta.glob("/locales/*/tournament.ftl", { import: "default" }),
);
