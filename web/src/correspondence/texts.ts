import type english from "../i18n/correspondence/en";
import { textsFrom } from "../settings/language";

export const toolTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/correspondence/*.ts", {
    import: "default",
    eager: true,
  }),
);
