import { textsFrom } from "../settings/language";

/** The texts of reviews, the study board, exports and puzzles. */
export const studyTexts = textsFrom<"study">(
  import.meta.glob("/locales/*/study.ftl", { import: "default" }),
);
