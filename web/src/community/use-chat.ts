/** A chat: read once on each connection and when its path changes, and kept up by messages in between. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Incoming } from "../net/connection";
import { usePolled } from "../net/polling";
import { connection } from "../net/session";
import type { Chat, ChatLine, PlayerId } from "../protocol";

/** The server's list, in its words. */
export const PRESETS = [
  "Hello!",
  "Good luck!",
  "Nice move!",
  "Good game!",
  "Thank you!",
  "Bye!",
] as const;

/** `lineIn` picks this chat's lines out of the socket's messages. */
export function useChat(
  path: string,
  lineIn: (message: Incoming) => ChatLine | false,
  onLine: (line: ChatLine) => void,
): Chat | undefined {
  const { data } = usePolled<Chat>(path);
  const [heard, setHeard] = useState<ChatLine[]>([]);
  // The players whose lines a block or a ban has taken away since they were read.
  const [hidden, setHidden] = useState<PlayerId[]>([]);
  useLayoutEffect(() =>
    connection.listen((message) => {
      if (message.type === "chat_hidden") setHidden((before) => [...before, message.player]);
      const line = lineIn(message);
      if (!line) return;
      setHeard((before) => [...before, line]);
      // A new line means that the block or the ban has been lifted.
      setHidden((before) => before.filter((player) => player !== line.from.id));
      onLine(line);
    }),
  );
  if (!data) return undefined;
  const byId = new Map([...heard, ...data.lines].map((line) => [line.id, line]));
  const lines = [...byId.values()].filter(({ from }) => !hidden.includes(from.id));
  return { ...data, lines: lines.sort((a, b) => a.id - b.id) };
}
