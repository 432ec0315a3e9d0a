import type english from "../i18n/saved/en";
import { textsFrom } from "../settings/language";

/** The texts of saving a study, and of the lists of studies. */
export const savedTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/saved/*.ts", { import: "default", eager: true }),
);
