import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { NewStudySheet } from "../../saved/new-study-sheet";
import { savedTexts } from "../../saved/texts";
import { useTitle } from "../../shell/page";
import { studyTexts } from "../../study/texts";
import { Desk } from "./desk";
import { useSaveKey } from "./use-save-key";
import { forgetStudy, useStudy } from "./use-study";

/** The study board, with work that only this tab has. */
export function StudyPage(): VNode {
  useTitle(studyTexts().study.title);
  const [state, { route }] = [useStudy(), useLocation()];
  const [saving, setSaving] = useState(false);
  useSaveKey(() => setSaving(true));
  const save = (
    <button type="button" class="button small primary" onClick={() => setSaving(true)}>
      {savedTexts().save}
    </button>
  );
  return (
    <Desk state={state} name="hex-study" firstTab="board" action={save} onImport={state.change}>
      {saving && (
        <NewStudySheet
          study={state.study}
          onSaved={(path) => {
            forgetStudy();
            route(path, true);
          }}
          onClose={() => setSaving(false)}
        />
      )}
    </Desk>
  );
}
