/** The study on the board. The address holds its position, and the tab's history all of it. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SIZE } from "../../board/cells";
import { t } from "../../settings/language";
import { notify } from "../../shell/notices";
import { BadLink, linkTo, studyFrom } from "../../study/link";
import { emptyStudy, type Study } from "../../study/tree";

const UNDO_STEPS = 100;
/** Safari refuses more than 100 changes of the address in ten seconds. */
const SAVE_AFTER_MS = 150;

export interface StudyState {
  study: Study;
  /** A change to the record can be undone. A step within it is no change. */
  change(next: Study): void;
  undo: (() => void) | undefined;
}

export function useStudy(): StudyState {
  const [{ study, past }, setState] = useState(() => ({ study: opened(), past: [] as Study[] }));
  function change(next: Study): void {
    setState(({ study, past }) => ({
      study: next,
      past: next.record === study.record ? past : [...past, study].slice(-UNDO_STEPS),
    }));
  }

  const save = useRef(() => {});
  save.current = () => {
    if (location.pathname === "/study") history.replaceState({ study }, "", linkTo(study));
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

  const previous = past.at(-1);
  return {
    study,
    change,
    undo: previous && (() => setState({ study: previous, past: past.slice(0, -1) })),
  };
}

function opened(): Study {
  const kept: Study | undefined = history.state?.study;
  if (kept && linkTo(kept) === location.pathname + location.hash) return kept;
  return fromLink(location.hash) ?? emptyStudy(SIZE);
}

/** Says what is wrong with a link that it cannot open. */
export function fromLink(hash: string): Study | undefined {
  try {
    return studyFrom(hash);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify(t().study.badLink(error.message));
    return undefined;
  }
}
