import { textsFrom } from "../../settings/language";

/** Apart from the course's other texts, because the home page shows one. */
export const lessonTitles = textsFrom<"lessons">(
  import.meta.glob("/locales/*/lessons.ftl", { import: "default" }),
);
