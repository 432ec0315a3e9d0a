import { useEffect, useState } from "preact/hooks";
import { type Moment, now } from "./time";

/** Half of the tenths that a clock shows, so that it skips none. */
const TICK_MS = 50;

/** The present. While `ticking`, the component is brought up to date twenty times a second. */
export function useNow(ticking: boolean): Moment {
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!ticking) return undefined;
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  return now();
}
