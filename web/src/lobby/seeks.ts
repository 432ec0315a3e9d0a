/** This tab's quick-match seeks. They stay open from page to page, and across a reconnect. */

import { signal } from "@preact/signals";
import { type Moment, now, sameClock } from "../game/time";
import { connection } from "../net/session";
import type { Clock } from "../protocol";
import { notify } from "../shell/notices";
import { armAlert } from "./alert";

export const QUICK_MATCH: readonly Clock[] = [
  { initial: 180, increment: 2 },
  { initial: 300, increment: 5 },
  { initial: 600, increment: 10 },
];

export const seeking = signal<{ clocks: Clock[]; since: Moment } | null>(null);

export function isSeeking(clock: Clock): boolean {
  return seeking.value?.clocks.some((other) => sameClock(other, clock)) ?? false;
}

export function toggleSeek(clock: Clock): void {
  const clocks = seeking.value?.clocks ?? [];
  if (isSeeking(clock)) {
    setClocks(clocks.filter((other) => !sameClock(other, clock)));
    connection.send({ type: "cancel_seek", clock });
  } else {
    armAlert();
    setClocks([...clocks, clock]);
    sendSeek(clock);
  }
}

export function cancelSeeks(): void {
  setClocks([]);
  connection.send({ type: "cancel_seek" });
}

function sendSeek(clock: Clock): void {
  connection.send({ type: "seek", ranked: false, clock, request_id: "seek" });
}

function setClocks(clocks: Clock[]): void {
  seeking.value = clocks.length > 0 ? { clocks, since: seeking.value?.since ?? now() } : null;
}

connection.listen((message) => {
  if (message.type === "hello") {
    seeking.value?.clocks.forEach(sendSeek);
  } else if (message.type === "seeking") {
    setClocks(message.clocks);
  } else if (message.type === "error" && message.request_id === "seek" && seeking.value) {
    notify(message.message);
    cancelSeeks();
  }
});
