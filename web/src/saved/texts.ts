import { textsFrom } from "../settings/language";

/** The texts of saving a study, and of the lists of studies. */
export const savedTexts = textsFrom<"saved">(
  import.meta.glob("/locales/*/saved.ftl", { import: "default" }),
);
