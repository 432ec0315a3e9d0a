/** The words on screen. Each file in `i18n` is a language, named by its BCP 47 tag. */

import { signal } from "@preact/signals";
import type english from "../i18n/en";
import type { ApiError, BotLevel, ErrorCode } from "../protocol";

export type ErrorWords = Record<ErrorCode, string | ((error: ApiError) => string)>;

/** What the server says in English, and every other language has to say for itself. */
interface ServerWords {
  errors: Partial<ErrorWords>;
  levels: Record<1 | 2 | 3 | 4 | 5 | 6 | 7 | 8, Omit<BotLevel, "level">>;
}

export type Translation = typeof english & ServerWords;
export type Words = typeof english & Partial<ServerWords>;

function byTag<T>(files: Record<string, T>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.replace(/.*\/|\.ts$/g, ""), file]),
  );
}

export const LANGUAGES = byTag(import.meta.glob<Words>("../i18n/*.ts", { import: "default" }));

const REQUEST_ERRORS = byTag(
  import.meta.glob<Partial<ErrorWords>>("../i18n/errors/*.ts", { import: "default" }),
);
const requestErrors: Record<string, Partial<ErrorWords> | undefined> = {};

const current = signal<{ tag: string; words: Words } | null>(null);
let wanted = "";

/** The words of the current language. A component that calls this follows a change of language. */
export function t(): Words {
  if (!current.value) throw new Error("No language has been loaded.");
  return current.value.words;
}

export function languageTag(): string {
  return current.value?.tag ?? "en";
}

/**
 * Like `t`, for the files of one folder in `i18n`. Those come in every language with the pages that
 * use them, so that the first screen does not wait for them.
 */
export function textsFrom<T>(files: Record<string, T>): (tag?: string) => T {
  const texts = byTag(files);
  // The build fails for a language that has no file in the folder.
  return (tag = languageTag()) => texts[tag] as T;
}

export async function loadLanguage(tag: string): Promise<void> {
  wanted = tag;
  const words = await LANGUAGES[tag]?.();
  if (words && wanted === tag) current.value = { tag, words };
}

/** The first of `preferred` that is on offer, in the same script if there is a choice. */
export function chooseLanguage(preferred: readonly string[], offered: readonly string[]): string {
  for (const tag of preferred) {
    const alike = offered.filter((other) => other.split("-")[0] === tag.split("-")[0]);
    const [first] = alike;
    if (first) return alike.find((other) => scriptOf(other) === scriptOf(tag)) ?? first;
  }
  return "en";
}

function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}

/** Fetches the words for an error that the language's main file lacks. Failing that, it stays English. */
export async function prepareToExplain({ code }: ApiError): Promise<void> {
  const [tag, { errors }] = [languageTag(), t()];
  if (!errors || errors[code]) return;
  requestErrors[tag] ??= await REQUEST_ERRORS[tag]?.().catch(() => undefined);
}

/** A server's error in the current language. A code from a newer server is shown in English. */
export function explain(error: ApiError): string {
  const words = t().errors?.[error.code] ?? requestErrors[languageTag()]?.[error.code];
  return typeof words === "function" ? words(error) : (words ?? error.message);
}

export function translateLevel(level: number): Omit<BotLevel, "level"> | undefined {
  return t().levels?.[level as keyof ServerWords["levels"]];
}
