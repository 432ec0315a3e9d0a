/** Follows a tournament over the socket, which is then also told when the player's games start. */

import { useLayoutEffect, useState } from "preact/hooks";
import { type Moment, now } from "../game/time";
import { connection } from "../net/session";
import type { OwnEntry, Tournament } from "../protocol";

export interface Received {
  event: Tournament;
  /** When it came, which ties its `now_ms` to this device's clocks. */
  at: Moment;
}

/** One for each component that follows a tournament. A new page can open before the last has closed. */
const followers = new Set<{ id: string }>();

function watch(tournament: string): void {
  const followed = [...followers].some(({ id }) => id === tournament);
  const type = followed ? "watch_tournament" : "unwatch_tournament";
  connection.send({ type, tournament, request_id: type });
}

/** Undefined until both the event and the player's entry have come. */
export function useTournament(id: string): (Received & { you: OwnEntry | null }) | undefined {
  const [received, setReceived] = useState<Received>();
  const [you, setYou] = useState<OwnEntry | null>();
  useLayoutEffect(() => {
    const follower = { id };
    let failed = false;
    const unlisten = connection.listen((message) => {
      if (message.type === "tournament" && message.tournament.id === id) {
        const next = { event: message.tournament, at: now() };
        setReceived((last) => (last && last.event.version > next.event.version ? last : next));
      } else if (message.type === "tournament_entry" && message.tournament === id) {
        setYou(message.you);
      } else if (message.type === "error" && message.request_id === "watch_tournament") {
        failed = message.code === "unavailable";
      } else if (
        message.type === "hello" ||
        message.type === "stale" ||
        (message.type === "heartbeat" && failed)
      ) {
        failed = false;
        watch(id);
      }
    });
    followers.add(follower);
    watch(id);
    return () => {
      unlisten();
      followers.delete(follower);
      watch(id);
    };
  }, [id]);
  return received && you !== undefined ? { ...received, you } : undefined;
}
