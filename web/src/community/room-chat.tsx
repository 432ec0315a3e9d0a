import "../styles/room-chat.css";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { api } from "../net/api";
import type { Incoming } from "../net/connection";
import { me } from "../net/session";
import type { ChatLine } from "../protocol";
import { t } from "../settings/language";
import { changeSettings, settings } from "../settings/settings";
import { notify } from "../shell/notices";
import { Composer, clearIfSaid, Line } from "./chat-parts";
import { useChat } from "./use-chat";

const LINES_SHOWN = 100;
/** A reader who has scrolled further up than this is left there. */
const NEAR_THE_END_PX = 40;

interface Props {
  title: string;
  /** What stands in place of the first line. */
  empty: string;
  /** The route that lines are read from and sent to. */
  path: string;
  lineIn: (message: Incoming) => ChatLine | false;
}

/** The chat of a tournament or of the lobby. */
export function RoomChat({ title, empty, path, lineIn }: Props): VNode {
  const heading = useId();
  const [words, shown] = [t().chat, settings.value.chat];
  const [list, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const following = useRef(true);
  const chat = useChat(
    `${path}?as=${me.value?.kind}`,
    lineIn,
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
    <section class="card room-chat" aria-labelledby={heading}>
      <div class="row spread">
        <h2 id={heading}>{title}</h2>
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
        {shown && lines?.length === 0 && <p class="muted">{empty}</p>}
        {shown && lines?.map((line) => <Line key={line.id} line={line} />)}
      </div>
      {shown && chat && (
        <Composer
          freeText={chat.free_text}
          field={field}
          onSay={(text) =>
            api(path, "POST", { text }).catch((error: Error) => notify(error.message))
          }
        />
      )}
    </section>
  );
}
