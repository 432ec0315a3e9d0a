import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../shell/icon";
import { notify } from "../shell/notices";
import { t, withTexts } from "./language";

/** The header's button. Its dialog is fetched when it is first needed. */
export function SettingsButton(): VNode {
  const [dialog, setDialog] = useState<VNode | null>(null);
  function open(): void {
    withTexts(import("./dialog")).then(
      ({ SettingsDialog }) =>
        setDialog(<SettingsDialog key={Date.now()} onClose={() => setDialog(null)} />),
      () => notify(t().shell.unreachable),
    );
  }
  const { title } = t().settings;
  return (
    <>
      <button type="button" class="icon-button" aria-label={title} title={title} onClick={open}>
        <Icon name="settings" />
      </button>
      {dialog}
    </>
  );
}
