/**
 * The long texts of the pages for reading and of the course, from `i18n/prose`. They come with those
 * pages, in every language, so that the first screen does not wait for them.
 */

import type english from "../i18n/prose/en";
import { languageTag } from "./language";

export type Prose = typeof english;

const FILES = import.meta.glob<Prose>("../i18n/prose/*.ts", { import: "default", eager: true });

/** A component that calls this follows a change of language. */
export function prose(tag: string = languageTag()): Prose {
  // The build fails for a language that has no such file.
  return FILES[`../i18n/prose/${tag}.ts`] as Prose;
}
