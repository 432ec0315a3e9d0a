/** The tools for annotating: marks, the comment on a move, and who played. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dropFocus } from "../../board/keys";
import { LABEL_LENGTH, OUTLINES } from "../../study/figures";
import { MARK_KINDS, type MarkKind, marksOf, nextLabel } from "../../study/marks";
import { studyTexts } from "../../study/texts";
import { setComment } from "../../study/tree";
import type { Tool } from "./board-tools";
import { PlayersSheet } from "./players-sheet";
import { analysisTexts } from "./texts";
import type { StudyState } from "./use-undoable";

interface Props {
  state: StudyState;
  tool: Tool;
  onTool: (tool: Tool) => void;
  /** What has been typed for the label tool. */
  label: string;
  onLabel: (label: string) => void;
}

export function Notes({ state: { study, change }, tool, onTool, label, onLabel }: Props): VNode {
  const words = analysisTexts().notes;
  const [naming, setNaming] = useState(false);
  const prompt = study.node === 0 ? words.commentOnStart : words.commentOnMove;
  return (
    <>
      <fieldset class="segments mark-tools" aria-label={studyTexts().study.pressing}>
        {(["play", ...MARK_KINDS] as const).map((name) => {
          const title = name === "play" ? studyTexts().study.tools.play : words.marks[name];
          return (
            <label key={name} title={title}>
              <input
                type="radio"
                name="tool"
                aria-label={title}
                checked={tool === name}
                onChange={() => onTool(name)}
              />
              <span>{name === "play" ? title : <Sign kind={name} />}</span>
            </label>
          );
        })}
      </fieldset>
      <textarea
        class="comment-field"
        rows={2}
        dir="auto"
        aria-label={words.comment}
        placeholder={prompt}
        value={study.record.nodes[study.node]?.comment ?? ""}
        onInput={({ currentTarget }) => change(setComment(study, currentTarget.value), "comment")}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && dropFocus()}
      />
      <div class="row spread notes-foot">
        <button type="button" class="link" onClick={() => setNaming(true)}>
          {words.players}
        </button>
        {tool === "LB" && (
          <label>
            {words.nextLabel}
            <input
              maxLength={LABEL_LENGTH}
              autocomplete="off"
              autoCapitalize="off"
              placeholder={nextLabel(marksOf(study), "")}
              value={label}
              onInput={({ currentTarget }) => onLabel(currentTarget.value)}
            />
          </label>
        )}
      </div>
      {naming && (
        <PlayersSheet
          info={study.record.info}
          onChange={(info) => change({ ...study, record: { ...study.record, info } })}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

function Sign({ kind }: { kind: MarkKind }): VNode {
  if (kind === "LB") return <>A</>;
  const points = OUTLINES[kind].map(({ x, y }) => `${8 + 24 * x},${8 + 24 * y}`);
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <polyline points={points.join(" ")} />
    </svg>
  );
}
