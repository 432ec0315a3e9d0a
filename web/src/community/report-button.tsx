import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChatLine, Player } from "../protocol";
import { t, withTexts } from "../settings/language";
import { Icon } from "../shell/icon";
import { notify } from "../shell/notices";

/** Reports a player, or one thing that they said. Its dialog is fetched when it is first needed. */
export function ReportButton(props: { player: Player; line?: ChatLine }): VNode {
  const [dialog, setDialog] = useState<VNode | null>(null);
  function open(): void {
    withTexts(import("./report-dialog")).then(
      ({ ReportDialog }) => setDialog(<ReportDialog {...props} onClose={() => setDialog(null)} />),
      () => notify(t().shell.unreachable),
    );
  }
  const label = t().report.title(props.player.name);
  return (
    <>
      <button
        type="button"
        class="icon-button report"
        aria-label={label}
        title={label}
        onClick={open}
      >
        <Icon name="flag" />
      </button>
      {dialog}
    </>
  );
}
