/** Durations and lists, as the browser words them in the current language. */

import { languageTag } from "./language";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "90 seconds", "2 minutes": in the largest unit that divides it. */
export function formatSeconds(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds > 0 && seconds % size === 0) ?? [
    "second",
    1,
  ];
  const format = new Intl.NumberFormat(languageTag(), { style: "unit", unit, unitDisplay: "long" });
  return format.format(seconds / size);
}

/** "a1, b2, c3" */
export function formatList(items: string[]): string {
  return new Intl.ListFormat(languageTag(), { style: "narrow" }).format(items);
}

/** "a1 and b2", "a1 or b2" */
export function joinWith(word: "and" | "or", items: string[]): string {
  return new Intl.ListFormat(languageTag(), {
    type: word === "or" ? "disjunction" : "conjunction",
  }).format(items);
}
