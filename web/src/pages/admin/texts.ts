import { textsFrom } from "../../settings/language";

export const adminTexts = textsFrom<"admin">(
  import.meta.glob("/locales/*/admin.ftl", { import: "default" }),
);
