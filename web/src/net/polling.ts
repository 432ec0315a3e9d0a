import { useEffect, useState } from "preact/hooks";
import { api, type Method, type RequestError } from "./api";
import { connection } from "./session";

export interface Polled<T> {
  /** The latest answer. It outlasts a failure. */
  data?: T;
  error?: RequestError;
}

const readers = new Set<() => unknown>();

/** Call after a change that the server sends no message about. */
export function readAgain(): void {
  for (const read of readers) read();
}

/** Sends a change, and resolves once the page has read what it shows again. */
export async function write<T = undefined>(
  path: string,
  method: Method,
  body?: object,
): Promise<T> {
  const answer = await api<T>(path, method, body);
  await Promise.all([...readers].map((read) => read()));
  return answer;
}

/** Reads a route now, every `everyMs` while the tab is visible, and on news that may change it. */
export function usePolled<T>(path: string, everyMs?: number): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});
  useEffect(() => {
    let latest = 0;
    let shown = 0;
    async function read(): Promise<void> {
      const turn = ++latest;
      const answer: Polled<T> = await api<T>(path).then(
        (data) => ({ data }),
        (error: RequestError) => ({ error }),
      );
      if (turn < shown) return;
      shown = turn;
      setPolled((before) => (answer.error ? { ...before, ...answer } : answer));
    }
    void read();
    readers.add(read);
    const timer = everyMs ? setInterval(() => document.hidden || read(), everyMs) : undefined;
    const news = ["hello", "stale", "game_listed", "invite_cancelled", "invite_declined"];
    const unlisten = connection.listen(({ type }) => news.includes(type) && read());
    return () => {
      shown = Number.POSITIVE_INFINITY;
      clearInterval(timer);
      readers.delete(read);
      unlisten();
    };
  }, [path, everyMs]);
  return polled;
}
