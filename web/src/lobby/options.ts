/** The choices last made for each kind of game, remembered on this device. */

import { signal } from "@preact/signals";
import type { Clock, ColorChoice, StartPosition } from "../protocol";
import { remembered } from "../settings/remembered";

export interface GameOptions {
  color: ColorChoice;
  clock: Clock | null;
}

export const botOptions = remembered<GameOptions & { adaptive: boolean; level: number }>("bot", {
  adaptive: true,
  level: 1,
  color: "black",
  clock: null,
});

export const inviteOptions = remembered<GameOptions & { private: boolean }>("invite", {
  private: false,
  color: "random",
  clock: { initial: 600, increment: 10 },
});

/** Not remembered, so that nobody gives a handicap by accident. */
export const invitePosition = signal<StartPosition | undefined>(undefined);

export const quickOptions = remembered("quick", { ranked: false });

/** Where a guest who asked for a ranked game will wait, once they have signed up. */
export const rankedOptions = remembered<{ clocks: Clock[] }>("ranked", {
  clocks: [{ initial: 300, increment: 5 }],
});

/** Whether this browser has asked for push messages. */
export const pushOptions = remembered("push", { on: false });
