import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { RoomChat } from "../../community/room-chat";
import { lobbyTexts } from "../../lobby/texts";
import { connection } from "../../net/session";

/** The socket follows the chat only while it is on screen. */
export function LobbyChat(): VNode {
  useLayoutEffect(() => {
    const watch = (): void => connection.send({ type: "watch_lobby" });
    watch();
    const unlisten = connection.listen(({ type }) => type === "hello" && watch());
    return () => {
      unlisten();
      connection.send({ type: "unwatch_lobby" });
    };
  }, []);
  const words = lobbyTexts().here;
  return (
    <RoomChat
      title={words.chat}
      empty={words.noChat}
      path="lobby/chat"
      lineIn={(message) => message.type === "lobby_chat" && message.line}
    />
  );
}
