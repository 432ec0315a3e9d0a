import { textsFrom } from "../settings/language";

/** The texts of the archive and the opening explorer. */
export const archiveTexts = textsFrom<"archive">(
  import.meta.glob("/locales/*/archive.ftl", { import: "default" }),
);
