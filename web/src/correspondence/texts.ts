import { textsFrom } from "../settings/language";

export const toolTexts = textsFrom<"correspondence">(
  import.meta.glob("/locales/*/correspondence.ftl", { import: "default" }),
);
