import type english from "../i18n/club/en";
import { textsFrom } from "../settings/language";

export const clubTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/club/*.ts", { import: "default", eager: true }),
);
