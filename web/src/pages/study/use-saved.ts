/** A saved study and this tab's edits of it. A save names the version that was edited. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, type RequestError } from "../../net/api";
import type { GameRecord, SavedStudy } from "../../protocol";
import { draftOf, keepDraft, keepPlace, startOf } from "../../saved/drafts";
import { type Details, putStudy } from "../../saved/requests";
import { canonical, type Study } from "../../study/tree";
import { type StudyState, useUndoable } from "./use-undoable";

export interface Saved {
  state: StudyState;
  /** The latest that the server is known to have. */
  stored: SavedStudy;
  changed: boolean;
  /** Whether the edits were made to an older version than the stored one. */
  conflict: boolean;
  /** Saves the edits. False if another version is in the way. */
  save(): Promise<boolean>;
  /** Saves the edits over the stored version, which Undo then brings back. */
  overwrite(): Promise<void>;
  /** Puts the stored version on the board. Undo brings the edits back. */
  discard(): void;
  /** Changes the title and the visibility, and leaves the edits unsaved. */
  describe(details: Details): Promise<void>;
}

const isSame = (a: GameRecord, b: GameRecord): boolean => a === b || canonical(a) === canonical(b);

export function useSaved(first: SavedStudy): Saved {
  const { id } = first;
  const state = useUndoable(() => ({ study: startOf(first), past: [] }));
  const { study, change, previous } = state;
  const [{ stored, version }, setKnown] = useState(() => ({
    stored: first,
    version: draftOf(id)?.version ?? first.version,
  }));
  const changed = useMemo(
    () => !isSame(study.record, stored.record),
    [study.record, stored.record],
  );
  /** The version that each replaced record came from, for when Undo brings it back. */
  const origins = useMemo(() => new WeakMap<GameRecord, number>(), []);
  const now = useRef({ study, stored, version, changed });
  now.current = { study, stored, version, changed };

  function know(stored: SavedStudy, version: number): void {
    now.current = { ...now.current, stored, version };
    setKnown({ stored, version });
  }

  function load(theirs: SavedStudy): void {
    const { study, version } = now.current;
    if (version !== theirs.version) origins.set(study.record, version);
    change(at(theirs.record, study.node));
    know(theirs, theirs.version);
  }

  /** Reads the stored version. A tab with no edits follows it, and one with edits keeps them. */
  async function refresh(): Promise<void> {
    const theirs = await api<SavedStudy>(`studies/${id}`);
    const { study, stored, version, changed } = now.current;
    if (theirs.version <= stored.version) return;
    const onlyRenamed = version === stored.version && isSame(theirs.record, stored.record);
    if (onlyRenamed || isSame(theirs.record, study.record)) know(theirs, theirs.version);
    else if (changed) know(theirs, version);
    else load(theirs);
  }

  /** False if another version has been saved meanwhile, which is then known. */
  async function put(record: GameRecord, version: number): Promise<boolean> {
    try {
      const saved = await putStudy({ ...now.current.stored, record, version });
      know(saved, saved.version);
      return true;
    } catch (error) {
      if ((error as RequestError).code !== "study_changed") throw error;
      await refresh();
      return false;
    }
  }

  async function save(): Promise<boolean> {
    if (await put(study.record, version)) return true;
    const latest = now.current;
    return latest.version === latest.stored.version && put(latest.study.record, latest.version);
  }

  async function overwrite(): Promise<void> {
    await refresh();
    const theirs = now.current.stored;
    const saved = await putStudy({ ...theirs, record: study.record });
    change(at(theirs.record, study.node));
    change(study);
    know(saved, saved.version);
  }

  async function describe(details: Details): Promise<void> {
    await refresh();
    const { stored, version } = now.current;
    const saved = await putStudy({ ...stored, ...details });
    know(saved, version === stored.version ? saved.version : version);
  }

  function undo(): void {
    const origin = previous && origins.get(previous.record);
    if (previous && origin !== undefined) {
      origins.delete(previous.record);
      know(stored, origin);
    }
    state.undo?.();
  }

  useLayoutEffect(() => {
    if (!changed && version !== stored.version) know(stored, stored.version);
    keepDraft(id, changed ? { record: study.record, version, title: stored.title } : null);
  }, [study.record, changed, version]);
  useLayoutEffect(() => keepPlace(id, study.node), [study.node]);
  useLayoutEffect(() => {
    // A failure shows when the study is next saved.
    const onReturn = (): unknown => document.hidden || refresh().catch(() => undefined);
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);

  return {
    state: { ...state, undo: state.undo && undo },
    stored,
    changed,
    conflict: changed && version !== stored.version,
    save,
    overwrite,
    discard: () => load(now.current.stored),
    describe,
  };
}

function at(record: GameRecord, node: number): Study {
  return { record, node: record.nodes[node] ? node : 0 };
}
