import type { VNode } from "preact";
import { write } from "../net/polling";
import type { StudySummary } from "../protocol";
import { ConfirmSheet } from "../shell/confirm-sheet";
import { keepDraft } from "./drafts";
import { savedTexts } from "./texts";

interface Props {
  study: StudySummary;
  onDeleted?: () => void;
  onClose: () => void;
}

export function DeleteSheet({ study: { id, title }, onDeleted, onClose }: Props): VNode {
  const words = savedTexts();
  async function remove(): Promise<void> {
    await write(`studies/${id}`, "DELETE");
    keepDraft(id, null);
    onDeleted?.();
  }
  return (
    <ConfirmSheet
      title={words.remove}
      action={words.reallyRemove}
      look="danger"
      run={remove}
      onClose={onClose}
    >
      <p>{words.removeMeans(title)}</p>
    </ConfirmSheet>
  );
}
