import { textsFrom } from "../../settings/language";

/** The texts of the study board's notes, long searches and reviews. */
export const analysisTexts = textsFrom<"analysis">(
  import.meta.glob("/locales/*/analysis.ftl", { import: "default" }),
);
