import type { VNode } from "preact";
import { studyTexts } from "../../study/texts";
import { isOnMainLine, makeMainLine, removeBranch } from "../../study/tree";
import type { StudyState } from "./use-undoable";

export function Edits({ study, change, undo }: StudyState): VNode {
  const words = studyTexts().study;
  return (
    <div class="edits">
      <button
        type="button"
        disabled={isOnMainLine(study)}
        onClick={() => change(makeMainLine(study))}
      >
        {words.promote}
      </button>
      <button type="button" disabled={study.node === 0} onClick={() => change(removeBranch(study))}>
        {words.remove}
      </button>
      <button type="button" disabled={!undo} onClick={undo}>
        {words.undo}
      </button>
    </div>
  );
}
