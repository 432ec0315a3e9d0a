import type english from "../i18n/account/en";
import { textsFrom } from "../settings/language";

export const accountTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/account/*.ts", { import: "default", eager: true }),
);
