import type { VNode } from "preact";
import { RoomChat } from "../../community/room-chat";
import type { Tournament } from "../../protocol";
import { t } from "../../settings/language";
import { tournamentTexts } from "../../tournament/texts";

export function EventChat({ event }: { event: Tournament }): VNode {
  return (
    <RoomChat
      title={t().chat.title}
      empty={tournamentTexts().noChat}
      path={`tournaments/${event.id}/chat`}
      lineIn={(message) =>
        message.type === "tournament_chat" && message.tournament === event.id && message.line
      }
    />
  );
}
