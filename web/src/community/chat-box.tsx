import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { connection, me, requireConnection } from "../net/session";
import type { Cell, ChatLine, Game } from "../protocol";
import { t } from "../settings/language";
import { changeSettings, settings } from "../settings/settings";
import { announce } from "../shell/announcer";
import { Icon } from "../shell/icon";
import { excessBefore, findCells } from "./chat-text";
import { ReportButton } from "./report-button";
import { PRESETS, useChat } from "./use-chat";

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
  const chat = useChat(game, (line) => {
    if (line.from.id === me.value?.id) {
      // Only now, so that a message that was refused is not lost.
      if (field.current?.value.replace(/\s+/g, " ").trim() === line.text) field.current.value = "";
    } else if (shown) {
      setUnread(!open);
      announce(`${line.from.name}: ${textOf(line.text)}`);
    }
  });
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [chat?.lines.length, open, shown]);

  const offline = connection.state.value !== "open";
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
        {shown && chat?.free_text && (
          <form
            onSubmit={(event) => {
              event.preventDefault();
              if (field.current?.value.trim() && requireConnection()) say(field.current.value);
            }}
          >
            <input
              ref={field}
              aria-label={words.write}
              placeholder={words.write}
              onInput={(event) => event.isComposing || cutToFit(event.currentTarget)}
              onCompositionEnd={({ currentTarget }) => cutToFit(currentTarget)}
              enterKeyHint="send"
              autocomplete="off"
            />
          </form>
        )}
        {shown && chat && !chat.free_text && (
          <div class="presets">
            {PRESETS.map((text) => (
              <button
                key={text}
                type="button"
                class="button small"
                disabled={offline}
                onClick={() => say(text)}
              >
                {textOf(text)}
              </button>
            ))}
          </div>
        )}
      </section>
    </>
  );
}

/** Drops the end of what was just typed or pasted, as `maxlength` does. */
function cutToFit(field: HTMLInputElement): void {
  const caret = field.selectionEnd ?? 0;
  const excess = excessBefore(caret, field.value);
  if (excess > 0) field.setRangeText("", caret - excess, caret, "end");
}

function textOf(text: string): string {
  return t().chat.presets[(PRESETS as readonly string[]).indexOf(text)] ?? text;
}

function Line({
  line,
  playing,
  onPoint,
}: { line: ChatLine } & Pick<Props, "playing" | "onPoint">): VNode {
  const parts = findCells(textOf(line.text)).map(({ text, cell }, index) => {
    if (!cell) return text;
    const [point, stop] = [(): void => onPoint(cell), (): void => onPoint(null)];
    return (
      <button
        key={index}
        type="button"
        class="link"
        onClick={point}
        onFocus={point}
        onMouseEnter={point}
        onBlur={stop}
        onMouseLeave={(event) => event.currentTarget !== document.activeElement && stop()}
      >
        {text}
      </button>
    );
  });
  return (
    <div class="said-line">
      <p>
        <bdi class="muted">{line.from.name}</bdi>
        {playing && line.room === "spectators" && (
          <span class="muted"> ({t().chat.spectator})</span>
        )}{" "}
        <bdi>{parts}</bdi>
      </p>
      {line.from.id !== me.value?.id && <ReportButton player={line.from} line={line} />}
    </div>
  );
}
