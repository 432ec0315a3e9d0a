import { textsFrom } from "../settings/language";

export const classTexts = textsFrom<"classes">(
  import.meta.glob("/locales/*/classes.ftl", { import: "default" }),
);
