/** The choices last made for each kind of game, remembered on this device. */

import { type Signal, signal } from "@preact/signals";
import type { Clock, ColorChoice } from "../protocol";

export interface GameOptions {
  color: ColorChoice;
  clock: Clock | null;
}

export const botOptions = remembered<GameOptions & { level: number }>("bot", {
  level: 1,
  color: "black",
  clock: null,
});

export const inviteOptions = remembered<GameOptions>("invite", {
  color: "random",
  clock: { initial: 600, increment: 10 },
});

/** One clock by default, so that a quiet site has one queue. */
export const rankedOptions = remembered<{ clocks: Clock[] }>("ranked", {
  clocks: [{ initial: 300, increment: 5 }],
});

/** Storage can be full, forbidden or spoilt. The defaults then serve for this visit. */
function remembered<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `hex.options.${name}`;
  const options = signal(defaults);
  try {
    options.value = { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {}
  options.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {}
  });
  return options;
}
