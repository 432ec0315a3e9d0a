import type { Clock } from "../protocol";

/** A moment by both of the device's clocks. Only differences are used, never the time of day. */
export interface Moment {
  monotonic: number;
  wall: number;
}

export function now(): Moment {
  return { monotonic: performance.now(), wall: Date.now() };
}

/**
 * Milliseconds between two moments. The monotonic clock stops while a device sleeps and the wall
 * clock can be set back, so the larger difference is the one that never flatters a player's time.
 */
export function elapsed(from: Moment, to: Moment): number {
  return Math.max(0, to.monotonic - from.monotonic, to.wall - from.wall);
}

/** "4:05" or "1:00:00", rounded down. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** Rounded down, like the seconds. */
export function tenthsOf(ms: number): number {
  return Math.floor(Math.max(0, ms) / 100) % 10;
}

export type Fischer = Extract<Clock, { initial: number }>;

export function isFischer(clock: Clock | null): clock is Fischer {
  return clock !== null && "initial" in clock;
}

export function isCorrespondence(clock: Clock | null): clock is Exclude<Clock, Fischer> {
  return clock !== null && "days" in clock;
}

/** Below this a clock warns and shows tenths: 20 seconds, or a third of a very short clock. */
export function lowTimeMs(clock: Clock | null): number {
  return isFischer(clock) ? Math.min(20_000, (clock.initial * 1000) / 3) : 0;
}

export function sameClock(a: Clock | null, b: Clock | null): boolean {
  if (isCorrespondence(a)) return isCorrespondence(b) && a.days === b.days;
  return a && isFischer(b) ? a.initial === b.initial && a.increment === b.increment : a === b;
}
