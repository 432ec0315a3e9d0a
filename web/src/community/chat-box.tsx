import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Incoming } from "../net/connection";
import { connection, me } from "../net/session";
import type { Cell, ChatLine, Game } from "../protocol";
import { t } from "../settings/language";
import { changeSettings, settings } from "../settings/settings";
import { announce } from "../shell/announcer";
import { Icon } from "../shell/icon";
import { Composer, clearIfSaid, Line, textOf } from "./chat-parts";
import { useChat } from "./use-chat";

interface Props {
  game: Game;
  playing: boolean;
  open: boolean;
  onToggle: (open: boolean) => void;
  /** A cell that a message names and the reader points at, and then null. */
  onPoint: (cell: Cell | null) => void;
}

/** Beside the board where there is room, and otherwise behind a button. */
export function ChatBox({ game, playing, open, onToggle, onPoint }: Props): VNode {
  const [words, shown] = [t().chat, settings.value.chat];
  const [unread, setUnread] = useState(false);
  const [list, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  // What may be read and written changes with the game's end, and with signing up.
  const path = `games/${game.id}/chat?as=${me.value?.kind}&over=${!!game.result}`;
  const lineIn = (message: Incoming): ChatLine | false =>
    message.type === "chat" && message.game === game.id && message;
  const chat = useChat(path, lineIn, (line) => {
    if (line.from.id === me.value?.id) {
      clearIfSaid(field.current, line);
    } else if (shown) {
      setUnread(!open);
      announce(`${line.from.name}: ${textOf(line.text)}`);
    }
  });
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [chat?.lines.length, open, shown]);

  const say = (text: string): void => connection.send({ type: "chat", game: game.id, text });
  function toggle(): void {
    onToggle(!open);
    setUnread(false);
  }
  return (
    <>
      <button
        type="button"
        class={`button tool chat-toggle${unread ? " unread" : ""}`}
        aria-expanded={open}
        onClick={toggle}
      >
        <Icon name="chat" />
        {words.title}
        {unread && <span class="visually-hidden">{words.unread}</span>}
      </button>
      <section class="chat" aria-label={words.title}>
        <div class="row">
          <h2>{playing ? words.title : words.spectators}</h2>
          <button type="button" class="link" onClick={() => changeSettings({ chat: !shown })}>
            {shown ? words.mute : words.unmute}
          </button>
          <button type="button" class="icon-button" aria-label={t().shell.close} onClick={toggle}>
            <Icon name="close" />
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
        <div ref={list} class="lines" tabIndex={0}>
          {!shown && <p class="muted">{words.muted}</p>}
          {shown &&
            chat?.lines.map((line) => (
              <Line key={line.id} line={line} playing={playing} onPoint={onPoint} />
            ))}
        </div>
        {shown && chat && <Composer freeText={chat.free_text} field={field} onSay={say} />}
      </section>
    </>
  );
}
