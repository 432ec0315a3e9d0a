import type english from "../i18n/classes/en";
import { textsFrom } from "../settings/language";

export const classTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/classes/*.ts", { import: "default", eager: true }),
);
