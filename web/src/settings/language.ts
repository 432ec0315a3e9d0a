/** The words on screen. Each folder in `locales` is a language, named by its BCP 47 tag. */

import { signal } from "@preact/signals";
import type { ApiError, BotLevel } from "../protocol";
import type { Texts } from "../texts";

type Files = Record<string, () => Promise<unknown>>;

interface Part {
  load(tag: string): Promise<void>;
  isReady(): boolean;
}

const MAIN: Files = import.meta.glob("/locales/*/main.ftl", { import: "default" });
const tagOf = (path: string): string => path.split("/")[2] ?? "";
export const LANGUAGES = Object.keys(MAIN).map(tagOf);

/** Those of the modules that have been loaded. */
const parts: Part[] = [];
const shownTag = signal("en");
let wanted = "";

/**
 * Gives the texts of one file in the current language, and a component that reads them follows a change
 * of language. A module that calls this must be imported through `withTexts`.
 */
export function textsFrom<Name extends keyof Texts>(files: Files): () => Texts[Name] {
  const texts = signal<Texts[Name] | null>(null);
  const fileOf = (tag: string) => Object.entries(files).find(([path]) => tagOf(path) === tag)?.[1];
  parts.push({
    isReady: () => texts.peek() !== null,
    async load(tag): Promise<void> {
      const loaded = await (fileOf(tag) ?? fileOf("en"))?.();
      if (tag === wanted || !texts.peek()) texts.value = loaded as Texts[Name];
    },
  });
  return () => {
    if (!texts.value) throw new Error("These texts have not been loaded.");
    return texts.value;
  };
}

/** The texts of the home and game pages. */
export const t = textsFrom<"main">(MAIN);

export function languageTag(): string {
  return shownTag.value;
}

export async function loadLanguage(tag: string): Promise<void> {
  wanted = tag;
  await Promise.all(parts.map((part) => part.load(tag)));
  if (wanted === tag) shownTag.value = tag;
}

/** Waits for a module, and then for the texts that it has asked for. */
export async function withTexts<T>(module: Promise<T>): Promise<T> {
  await module;
  await Promise.all(parts.filter((part) => !part.isReady()).map((part) => part.load(wanted)));
  return module;
}

/** For a choice among texts, of which only some have variables. */
export function fill<Fields>(text: string | ((fields: Fields) => string), fields: Fields): string {
  return typeof text === "function" ? text(fields) : text;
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

/** A server's error in the current language. In English it has the server's own, more exact words. */
export async function explain(error: ApiError): Promise<string> {
  if (languageTag() === "en") return error.message;
  return withTexts(import("./errors")).then(
    ({ translate }) => translate(error),
    () => error.message,
  );
}

export function translateLevel(level: number): Omit<BotLevel, "level"> | undefined {
  return t().levels[level as keyof Texts["main"]["levels"]];
}
