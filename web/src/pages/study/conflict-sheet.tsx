import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../game/words";
import { savedTexts } from "../../saved/texts";
import { hold } from "../../shell/hold";
import { Sheet } from "../../study/sheet";
import type { Saved } from "./use-saved";

interface Props {
  saved: Saved;
  onCopy: () => void;
  onClose: () => void;
}

/** The ways on when another tab has saved first. */
export function ConflictSheet({ saved, onCopy, onClose }: Props): VNode {
  const words = savedTexts().conflict;
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: string }>({});
  function replace(): void {
    setState({ busy: true });
    saved.overwrite().then(onClose, ({ message }: Error) => setState({ problem: message }));
  }
  function load(): void {
    saved.discard();
    onClose();
  }
  const choice = (name: "copy" | "replace" | "load", onClick: () => void): VNode => (
    <div>
      <button
        type="button"
        class={name === "copy" ? "button primary" : "button"}
        disabled={busy}
        onClick={onClick}
      >
        {words[name]}
      </button>
      <p class="muted fine">{words[`${name}Means`]}</p>
    </div>
  );
  return (
    <Sheet title={words.title} onClose={onClose}>
      <p>{words.lead(formatDate(saved.stored.saved_at_ms, "short"))}</p>
      <div ref={hold} class="ways-on">
        {choice("copy", onCopy)}
        {choice("replace", replace)}
        {choice("load", load)}
      </div>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
    </Sheet>
  );
}
