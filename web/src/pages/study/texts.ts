import type english from "../../i18n/analysis/en";
import { textsFrom } from "../../settings/language";

/** The texts of the study board's notes, long searches and reviews. */
export const analysisTexts = textsFrom(
  import.meta.glob<typeof english>("../../i18n/analysis/*.ts", { import: "default", eager: true }),
);
