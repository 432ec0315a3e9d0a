import type { Texts } from "../texts";
import { textsFrom } from "./language";

export type Prose = Texts["prose"];

/** The long texts of the pages for reading and of the course. */
export const prose = textsFrom<"prose">(
  import.meta.glob("/locales/*/prose.ftl", { import: "default" }),
);
