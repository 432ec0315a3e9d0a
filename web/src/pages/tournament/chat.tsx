import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Composer, clearIfSaid, Line } from "../../community/chat-parts";
import { useChat } from "../../community/use-chat";
import { me } from "../../net/session";
import type { Tournament } from "../../protocol";
import { t } from "../../settings/language";
import { changeSettings, settings } from "../../settings/settings";
import { tournamentTexts } from "../../tournament/texts";
import { changeOrNotify } from "./view";

const LINES_SHOWN = 100;
/** A reader who has scrolled further up than this is left there. */
const NEAR_THE_END_PX = 40;

export function EventChat({ event }: { event: Tournament }): VNode {
  const [words, shown] = [t().chat, settings.value.chat];
  const [list, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const following = useRef(true);
  const chat = useChat(
    `tournaments/${event.id}/chat?as=${me.value?.kind}`,
    (message) =>
      message.type === "tournament_chat" && message.tournament === event.id && message.line,
    (line) => line.from.id === me.value?.id && clearIfSaid(field.current, line),
  );
  const lines = chat?.lines.slice(-LINES_SHOWN);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines?.at(-1)?.id, shown]);
  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
  }
  return (
    <section class="card event-chat" aria-labelledby="event-chat">
      <div class="row spread">
        <h2 id="event-chat">{words.title}</h2>
        <button type="button" class="link" onClick={() => changeSettings({ chat: !shown })}>
          {shown ? words.mute : words.unmute}
        </button>
      </div>
      <div
        ref={list}
        class="lines"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => noteScroll(currentTarget)}
      >
        {!shown && <p class="muted">{words.muted}</p>}
        {shown && lines?.length === 0 && <p class="muted">{tournamentTexts().noChat}</p>}
        {shown && lines?.map((line) => <Line key={line.id} line={line} />)}
      </div>
      {shown && chat && (
        <Composer
          freeText={chat.free_text}
          field={field}
          onSay={(text) => changeOrNotify(event, "POST", "/chat", { text })}
        />
      )}
    </section>
  );
}
