import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "./notices";

/** The work that only this tab has. It stays here after its page has been left. */
const unsaved = new Set<string>();

function ask(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before version 119 needs this too.
  event.returnValue = true;
}

/** While any work is unsaved, closing the tab asks first. */
export function markUnsaved(name: string, isUnsaved: boolean): void {
  if (isUnsaved) unsaved.add(name);
  else unsaved.delete(name);
  if (unsaved.size > 0) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}

/** While there is a `warning`, the work is unsaved, and leaving the page shows it. The result waives it. */
export function useLeaveWarning(name: string, warning: string | null): () => void {
  const due = useRef(warning);
  const waived = useRef(false);
  due.current = warning;
  useLayoutEffect(() => markUnsaved(name, warning !== null), [warning]);
  useLayoutEffect(
    () => () => {
      if (due.current && !waived.current) notify(due.current);
    },
    [],
  );
  return () => {
    waived.current = true;
    markUnsaved(name, false);
  };
}
