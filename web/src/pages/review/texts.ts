import type english from "../../i18n/reasons/en";
import { textsFrom } from "../../settings/language";

/** A review's questions and reasons. */
export const reasonTexts = textsFrom(
  import.meta.glob<typeof english>("../../i18n/reasons/*.ts", { import: "default", eager: true }),
);
