import { useEffect, useState } from "preact/hooks";
import { elapsed, now } from "../game/time";
import type { Received } from "./feed";

const TICK_MS = 250;

/** The time by the server's clock, whatever the device's says. The component follows it. */
export function useServerTime({ event, at }: Received): number {
  const [, setTick] = useState(0);
  const over = event.state === "finished" || event.state === "cancelled";
  useEffect(() => {
    if (over) return undefined;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [over]);
  return event.now_ms + elapsed(at, now());
}
