import "../styles/choices.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../shell/notices";

interface Props {
  label: string;
  hint: string;
  /** Undefined until it has been read. */
  checked: boolean | undefined;
  save: (checked: boolean) => Promise<unknown>;
}

/** A checkbox that is saved at once, and goes back if that is refused. */
export function SavedTick({ label, hint, checked, save }: Props): VNode {
  const [saving, setSaving] = useState<boolean | null>(null);
  async function change(next: boolean): Promise<void> {
    setSaving(next);
    await save(next).catch((error: Error) => notify(error.message));
    setSaving(null);
  }
  return (
    <label class="tick explained">
      <input
        type="checkbox"
        checked={saving ?? checked ?? false}
        disabled={checked === undefined}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      <span>
        <strong>{label}</strong> <span class="muted fine">{hint}</span>
      </span>
    </label>
  );
}
