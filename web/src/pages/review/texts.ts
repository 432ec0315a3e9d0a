import { textsFrom } from "../../settings/language";

/** A review's questions and reasons. */
export const reasonTexts = textsFrom<"reasons">(
  import.meta.glob("/locales/*/reasons.ftl", { import: "default" }),
);

/** A player's name, or null for the reader. */
export type Who = string | null;
