import type { VNode } from "preact";
import { hold } from "../shell/hold";
import { Icon } from "../shell/icon";
import { Sheet } from "../study/sheet";
import type { Line } from "./lines";
import { toolTexts } from "./texts";
import type { StoredLines } from "./use-lines";

interface Props {
  stored: StoredLines;
  /** Puts a line on the board to be tried. An empty one starts a new line. */
  onTry: (line: Line) => void;
  onClose: () => void;
}

export function LinesSheet({ stored, onTry, onClose }: Props): VNode {
  const words = toolTexts().lines;
  const { lines, busy } = stored;
  return (
    <Sheet title={words.title} onClose={onClose}>
      <p class="muted fine">{words.means}</p>
      {lines.length === 0 ? (
        <p>{words.none}</p>
      ) : (
        <ul class="conditional-lines">
          {lines.map((line) => (
            <li key={line.join()}>
              <button type="button" onClick={() => onTry(line)}>
                {inWords(line)}
              </button>
              <button
                type="button"
                class="icon-button"
                aria-label={words.remove(inWords(line))}
                disabled={busy}
                onClick={({ currentTarget }) => {
                  // The next line is about to move under the pointer.
                  hold(currentTarget.closest("ul"));
                  stored.remove(line);
                }}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="row spread">
        <button type="button" class="button primary" onClick={() => onTry([])}>
          {words.add}
        </button>
        {lines.length > 1 && (
          <button type="button" class="button" disabled={busy} onClick={stored.clear}>
            {words.removeAll}
          </button>
        )}
      </div>
    </Sheet>
  );
}

function inWords(line: Line): string {
  const { step } = toolTexts().lines;
  return line
    .flatMap((cell, ply) => (ply % 2 === 0 ? step(cell, line[ply + 1] ?? "") : []))
    .join(" ");
}
