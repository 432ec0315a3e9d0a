/** A game's chat: read once on each connection and at the end, and kept up by messages in between. */

import { useLayoutEffect, useState } from "preact/hooks";
import { usePolled } from "../net/polling";
import { connection, me } from "../net/session";
import type { Chat, ChatLine, Game, PlayerId } from "../protocol";

/** The server's list, in its words. */
export const PRESETS = [
  "Hello!",
  "Good luck!",
  "Nice move!",
  "Good game!",
  "Thank you!",
  "Bye!",
] as const;

export function useChat(game: Game, onLine: (line: ChatLine) => void): Chat | undefined {
  // What may be read and written changes with the game's end, and with signing up.
  const { data } = usePolled<Chat>(
    `games/${game.id}/chat?as=${me.value?.kind}&over=${!!game.result}`,
  );
  const [heard, setHeard] = useState<ChatLine[]>([]);
  // The players whose lines a block or a ban has taken away since they were read.
  const [hidden, setHidden] = useState<PlayerId[]>([]);
  useLayoutEffect(() =>
    connection.listen((message) => {
      if (message.type === "chat_hidden") setHidden((before) => [...before, message.player]);
      if (message.type !== "chat" || message.game !== game.id) return;
      setHeard((before) => [...before, message]);
      // A new line means that the block or the ban has been lifted.
      setHidden((before) => before.filter((player) => player !== message.from.id));
      onLine(message);
    }),
  );
  if (!data) return undefined;
  const byId = new Map([...heard, ...data.lines].map((line) => [line.id, line]));
  const lines = [...byId.values()].filter(({ from }) => !hidden.includes(from.id));
  return { ...data, lines: lines.sort((a, b) => a.id - b.id) };
}
