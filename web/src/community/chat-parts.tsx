/** What a game's chat and a tournament's have in common. */

import type { RefObject, VNode } from "preact";
import { connection, me, requireConnection } from "../net/session";
import type { Cell, ChatLine } from "../protocol";
import { t } from "../settings/language";
import { excessBefore, findCells } from "./chat-text";
import { ReportButton } from "./report-button";
import { PRESETS } from "./use-chat";

interface ComposerProps {
  freeText: boolean;
  field: RefObject<HTMLInputElement | null>;
  onSay: (text: string) => void;
}

/** A field to write in, or else the presets. */
export function Composer({ freeText, field, onSay }: ComposerProps): VNode {
  const words = t().chat;
  if (freeText) {
    return (
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (field.current?.value.trim() && requireConnection()) onSay(field.current.value);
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
    );
  }
  return (
    <div class="presets">
      {PRESETS.map((text) => (
        <button
          key={text}
          type="button"
          class="button small"
          disabled={connection.state.value !== "open"}
          onClick={() => onSay(text)}
        >
          {textOf(text)}
        </button>
      ))}
    </div>
  );
}

/** The field is emptied only when its line has come back, so that one that was refused is not lost. */
export function clearIfSaid(field: HTMLInputElement | null, line: ChatLine): void {
  if (field?.value.replace(/\s+/g, " ").trim() === line.text) field.value = "";
}

/** Drops the end of what was just typed or pasted, as `maxlength` does. */
function cutToFit(field: HTMLInputElement): void {
  const caret = field.selectionEnd ?? 0;
  const excess = excessBefore(caret, field.value);
  if (excess > 0) field.setRangeText("", caret - excess, caret, "end");
}

export function textOf(text: string): string {
  return t().chat.presets[(PRESETS as readonly string[]).indexOf(text)] ?? text;
}

interface LineProps {
  line: ChatLine;
  playing?: boolean;
  /** Without it there is no board, and a cell is plain text. */
  onPoint?: (cell: Cell | null) => void;
}

export function Line({ line, playing, onPoint }: LineProps): VNode {
  const parts = findCells(textOf(line.text)).map(({ text, cell }, index) => {
    if (!cell || !onPoint) return text;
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
