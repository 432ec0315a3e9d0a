import type english from "../../i18n/admin/en";
import { textsFrom } from "../../settings/language";

export const adminTexts = textsFrom(
  import.meta.glob<typeof english>("../../i18n/admin/*.ts", { import: "default", eager: true }),
);
