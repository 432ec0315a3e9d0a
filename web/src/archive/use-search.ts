import { useEffect, useState } from "preact/hooks";
import { api, type RequestError } from "../net/api";
import type { Game, HistoryPage } from "../protocol";

const GAMES_WANTED = 20;
/** A page can be empty and still have a next one, so one press reads up to this many. */
const PAGES_AT_ONCE = 5;

interface Found {
  games: Game[];
  /** Where to go on. Null at the end of the archive. */
  next?: string | null;
  busy: boolean;
  error?: RequestError;
}

/** The games that match one query, which must not change. */
export function useSearch(query: string): Found & { more(): void } {
  const [found, setFound] = useState<Found>({ games: [], busy: true });
  useEffect(() => {
    if (!found.busy) return undefined;
    let wanted = true;
    async function read(): Promise<void> {
      let { games, next } = found;
      for (let pages = 1; wanted; pages++) {
        const fields = [query, next && `before=${encodeURIComponent(next)}`].filter(Boolean);
        const page = await api<HistoryPage>(`archive?${fields.join("&")}`);
        [games, next] = [[...games, ...page.games], page.next];
        const isShort = games.length - found.games.length < GAMES_WANTED;
        const busy = next !== null && isShort && pages < PAGES_AT_ONCE;
        if (wanted) setFound({ games, next, busy });
        if (!busy) return;
      }
    }
    read().catch(
      (error: RequestError) => wanted && setFound((last) => ({ ...last, busy: false, error })),
    );
    return () => {
      wanted = false;
    };
  }, [found.busy]);
  return { ...found, more: () => setFound({ games: found.games, next: found.next, busy: true }) };
}
