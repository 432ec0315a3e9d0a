import { useEffect, useState } from "preact/hooks";
import { type Moment, now } from "./time";

const TICK_MS = 100;

/** The present. While `ticking`, the component is drawn again ten times a second. */
export function useNow(ticking: boolean): Moment {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!ticking) return undefined;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  return now();
}
