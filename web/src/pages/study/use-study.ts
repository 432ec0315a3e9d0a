/** The study on the board. The address holds its position, and the tab and its history all of it. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { SIZE } from "../../board/cells";
import { rememberedInTab } from "../../settings/remembered";
import { notify } from "../../shell/notices";
import { markUnsaved } from "../../shell/use-leave-warning";
import { BadLink, linkTo, studyFrom } from "../../study/link";
import { hasMarks } from "../../study/marks";
import { studyTexts } from "../../study/texts";
import { emptyStudy, type Study } from "../../study/tree";
import { type StudyState, useUndoable } from "./use-undoable";

/** Safari refuses more than 100 changes of the address in ten seconds. */
const SAVE_AFTER_MS = 150;

/** What was last on the board in this tab, and under which address, since that follows late. */
const latest = rememberedInTab<{ study: Study; hash: string }>("study");

/** Once the work has been saved under its own address, the board starts empty again. */
export function forgetStudy(): void {
  latest.value = null;
  markUnsaved("board", false);
}

let handedOver: Study | undefined;

/** Gives the address at which the board then opens with `study`. */
export function handOver(study: Study): string {
  handedOver = study;
  return linkTo(study);
}

/** The address holds a line of moves, and none of these. */
function hasNotes({ record: { nodes } }: Study): boolean {
  const hasVariation = new Set(nodes.map(({ parent }) => parent)).size < nodes.length;
  return hasVariation || nodes.some((node) => node.comment || hasMarks(node));
}

export function useStudy(): StudyState {
  const state = useUndoable(() => {
    const [study, before] = [handedOver ?? opened(), latest.peek()?.study];
    handedOver = undefined;
    // Undo brings back the work that a link has replaced.
    const replaced = before && JSON.stringify(before.record) !== JSON.stringify(study.record);
    return { study, past: replaced ? [before] : [] };
  });
  const { study, change } = state;
  function remember(): void {
    latest.value = { study, hash: location.hash };
  }
  useLayoutEffect(remember, [study]);
  useLayoutEffect(() => markUnsaved("board", hasNotes(study)), [study.record]);

  const save = useRef(() => {});
  save.current = () => {
    if (location.pathname !== "/study") return;
    history.replaceState({ study }, "", linkTo(study));
    remember();
  };
  useEffect(() => {
    const timer = setTimeout(() => save.current(), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [study]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("popstate", () => location.pathname === "/study" && change(opened()), {
      signal,
    });
    return () => listening.abort();
  }, []);

  return state;
}

function opened(): Study {
  const last = latest.peek();
  if (last && ["", last.hash].includes(location.hash)) return last.study;
  const kept: Study | undefined = history.state?.study;
  if (kept && linkTo(kept) === location.pathname + location.hash) return kept;
  return fromLink(location.hash) ?? last?.study ?? emptyStudy(SIZE);
}

/** Says what is wrong with a link that it cannot open. */
export function fromLink(hash: string): Study | undefined {
  try {
    return studyFrom(hash);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify(studyTexts().study.badLink(error.message));
    return undefined;
  }
}
