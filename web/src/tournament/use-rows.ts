import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../net/api";

const SHORTEST_REST_MS = 400;
const REST_FOR_A_ROW_MS = 30;
const RETRY_MS = 2000;

/**
 * Reads a list, and again when `revision` changes. After each reading it rests for a time that grows
 * with the list, so a large event costs a viewer no more bytes a second than a small one.
 */
export function useRows<T>(path: string | null, revision: number): T[] | undefined {
  const [answer, setAnswer] = useState<{ path: string; rows: T[] }>();
  const wanted = useRef(revision);
  wanted.current = revision;
  useEffect(() => {
    if (path === null) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    async function look(path: string, known: number | null): Promise<void> {
      let [has, rest] = [known, SHORTEST_REST_MS];
      const revision = wanted.current;
      if (revision !== known && !(document.hidden && known !== null)) {
        const rows = await api<T[]>(path).catch(() => null);
        if (stopped) return;
        if (rows) setAnswer({ path, rows });
        has = rows ? revision : known;
        rest = rows ? Math.max(rest, rows.length * REST_FOR_A_ROW_MS) : RETRY_MS;
      }
      timer = setTimeout(look, rest, path, has);
    }
    void look(path, null);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [path]);
  return answer?.path === path ? answer?.rows : undefined;
}
