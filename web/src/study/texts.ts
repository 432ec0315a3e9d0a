import type english from "../i18n/study/en";
import { textsFrom } from "../settings/language";

/** The texts of reviews, the study board, exports and puzzles. */
export const studyTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/study/*.ts", { import: "default", eager: true }),
);
