import type { VNode } from "preact";
import { opponentOf } from "../../board/cells";
import type { Color } from "../../protocol";
import { t } from "../../settings/language";
import { SIZES } from "../../study/link";
import type { MarkKind } from "../../study/marks";
import { studyTexts } from "../../study/texts";
import { emptyStudy, type Study, setTurn } from "../../study/tree";

/** What a press on the board does. */
export type Tool = "play" | Color | "erase" | MarkKind;

interface Props {
  study: Study;
  turn: Color;
  tool: Tool;
  onTool: (tool: Tool) => void;
  onChange: (study: Study) => void;
}

export function BoardTools({ study, turn, tool, onTool, onChange }: Props): VNode {
  const [words, { size }] = [studyTexts().study, study.record];
  return (
    <div class="board-tools">
      <fieldset class="segments" aria-label={words.pressing}>
        {(["play", "black", "white", "erase"] as const).map((name) => (
          <label key={name}>
            <input type="radio" name="tool" checked={tool === name} onChange={() => onTool(name)} />
            <span>{words.tools[name]}</span>
          </label>
        ))}
      </fieldset>
      <div class="row">
        <button
          type="button"
          class="button small"
          title={words.changeTurn}
          onClick={() => onChange(setTurn(study, opponentOf(turn)))}
        >
          <span class={`stone ${turn}`} /> {t().status.toMove(turn)}
        </button>
        <select
          aria-label={words.size}
          value={size}
          onChange={({ currentTarget }) => onChange(emptyStudy(Number(currentTarget.value)))}
        >
          {SIZES.map((side) => (
            <option key={side} value={side}>
              {side}×{side}
            </option>
          ))}
        </select>
        <button type="button" class="button small" onClick={() => onChange(emptyStudy(size))}>
          {words.clear}
        </button>
      </div>
    </div>
  );
}
