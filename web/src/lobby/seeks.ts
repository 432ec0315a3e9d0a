/** This tab's seeks. They stay open from page to page, and across a reconnect. */

import { signal } from "@preact/signals";
import { type Fischer, type Moment, now, sameClock } from "../game/time";
import { connection, requireConnection, signedOut } from "../net/session";
import type { Clock } from "../protocol";
import { explain, t } from "../settings/language";
import { rememberedInTab } from "../settings/remembered";
import { notify } from "../shell/notices";

import { rankedOptions } from "./options";

export const QUICK_MATCH: readonly Fischer[] = [
  { initial: 180, increment: 2 },
  { initial: 300, increment: 5 },
  { initial: 600, increment: 10 },
];

export interface Terms {
  ranked: boolean;
  clock: Clock;
}

export const seeking = signal<{ terms: Terms[]; since: Moment } | null>(null);
/** Why the queue turned this player away, until they try again. */
export const queuePause = signal<string | null>(null);

/** Whether a seek of this kind is open, at `clock` or at any. */
export function isSeeking(ranked: boolean, clock?: Clock): boolean {
  return seeking.value?.terms.some((terms) => matches(terms, ranked, clock)) ?? false;
}

export function addSeek(terms: Terms): void {
  if (isSeeking(terms.ranked, terms.clock) || !requireConnection()) return;

  queuePause.value = null;
  setTerms([...(seeking.value?.terms ?? []), terms]);
  sendSeek(terms);
}

export function removeSeeks(ranked: boolean, clock?: Clock): void {
  setTerms(seeking.value?.terms.filter((terms) => !matches(terms, ranked, clock)) ?? []);
  connection.send({ type: "cancel_seek", ranked, clock });
}

export function cancelSeeks(): void {
  setTerms([]);
  // With no terms it would end the seeks by correspondence too.
  for (const ranked of [false, true]) connection.send({ type: "cancel_seek", ranked });
}

/** Joins the ranked queue at the clock that was chosen before signing up. */
export function seekRanked(): void {
  for (const clock of rankedOptions.value.clocks) addSeek({ ranked: true, clock });
}

/** A seek ends with its page, and the tab's next page says so. Call once, at the start. */
export function reportLostSeek(): void {
  const lost = rememberedInTab<boolean>("lost-seek");
  if (lost.value) notify(t().shell.seekLost);
  lost.value = null;
  addEventListener("pagehide", () => {
    lost.value = seeking.peek() !== null;
  });
}

function matches(terms: Terms, ranked: boolean, clock?: Clock): boolean {
  return terms.ranked === ranked && (!clock || sameClock(terms.clock, clock));
}

function sendSeek(terms: Terms): void {
  connection.send({ type: "seek", ...terms, request_id: "seek" });
}

function setTerms(terms: Terms[]): void {
  seeking.value = terms.length > 0 ? { terms, since: seeking.value?.since ?? now() } : null;
}

// The guest who takes a player's place has asked for no game.
signedOut.subscribe((ended) => ended && setTerms([]));

connection.listen((message) => {
  if (message.type === "hello") {
    seeking.value?.terms.forEach(sendSeek);
  } else if (message.type === "seeking") {
    setTerms([
      ...message.clocks.map((clock) => ({ ranked: false, clock })),
      ...message.ranked_clocks.map((clock) => ({ ranked: true, clock })),
    ]);
  } else if (message.type === "error" && message.request_id === "seek" && seeking.value) {
    void explain(message).then((text) => {
      if (message.code === "queue_paused") queuePause.value = text;
      else notify(text);
    });
    cancelSeeks();
  }
});
