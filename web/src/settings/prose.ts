import type english from "../i18n/prose/en";
import { textsFrom } from "./language";

export type Prose = typeof english;

/** The long texts of the pages for reading and of the course. */
export const prose = textsFrom(
  import.meta.glob<Prose>("../i18n/prose/*.ts", { import: "default", eager: true }),
);
