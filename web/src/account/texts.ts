import { textsFrom } from "../settings/language";

export const accountTexts = textsFrom<"account">(
  import.meta.glob("/locales/*/account.ftl", { import: "default" }),
);
