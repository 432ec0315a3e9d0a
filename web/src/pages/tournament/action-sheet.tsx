import type { VNode } from "preact";
import { type Confirmable, ConfirmSheet } from "../../shell/confirm-sheet";
import type { View } from "./view";

export function ActionSheet({ view, ...props }: Confirmable & { view: View }): VNode {
  return <ConfirmSheet {...props} onClose={() => view.show(null)} />;
}
