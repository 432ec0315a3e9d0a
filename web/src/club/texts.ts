import { textsFrom } from "../settings/language";

export const clubTexts = textsFrom<"club">(
  import.meta.glob("/locales/*/club.ftl", { import: "default" }),
);
