import { useState } from "preact/hooks";
import type { Study } from "../../study/tree";

const UNDO_STEPS = 100;

export interface StudyState {
  study: Study;
  /**
   * A change to the record can be undone. A step within it is no change. Changes in a row that name
   * the same `field`, as typing does, are undone together.
   */
  change(next: Study, field?: string): void;
  /** What `undo` would bring back. */
  previous: Study | undefined;
  undo: (() => void) | undefined;
}

interface History {
  study: Study;
  past: Study[];
  field?: string | undefined;
}

export function useUndoable(start: () => History): StudyState {
  const [{ study, past }, setHistory] = useState(start);
  function change(next: Study, field?: string): void {
    setHistory(({ study, past, field: last }) => {
      const isNew = next.record !== study.record && (!field || field !== last);
      return { study: next, past: isNew ? [...past, study].slice(-UNDO_STEPS) : past, field };
    });
  }
  const previous = past.at(-1);
  return {
    study,
    change,
    previous,
    undo: previous && (() => setHistory({ study: previous, past: past.slice(0, -1) })),
  };
}
