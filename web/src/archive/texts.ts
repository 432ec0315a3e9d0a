import type english from "../i18n/archive/en";
import { textsFrom } from "../settings/language";

/** The texts of the archive and the opening explorer. */
export const archiveTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/archive/*.ts", { import: "default", eager: true }),
);
