import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../../shell/notices";

/** While there is a `warning`, closing the tab asks first, and leaving the page shows it. The result waives it. */
export function useLeaveWarning(warning: string | null): () => void {
  const due = useRef(warning);
  const waived = useRef(false);
  due.current = warning;
  useLayoutEffect(() => {
    if (!warning) return undefined;
    function ask(event: BeforeUnloadEvent): void {
      event.preventDefault();
      // Chrome before version 119 needs this too.
      event.returnValue = true;
    }
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [warning]);
  useLayoutEffect(
    () => () => {
      if (due.current && !waived.current) notify(due.current);
    },
    [],
  );
  return () => {
    waived.current = true;
  };
}
