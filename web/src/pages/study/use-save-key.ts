import { useLayoutEffect } from "preact/hooks";

/** Ctrl-S or ⌘S saves the study, and not the web page. */
export function useSaveKey(save: () => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector("dialog[open]")) save();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
