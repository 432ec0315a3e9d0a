import type { VNode } from "preact";
import { SIZE } from "../../board/cells";
import { clubTexts } from "../../club/texts";
import type { StartPosition } from "../../protocol";
import { t } from "../../settings/language";
import { Diagram } from "../rules/diagram";

export function StartDiagram({ position }: { position: StartPosition }): VNode {
  return (
    <Diagram size={SIZE} black={position.black.join(" ")} white={position.white.join(" ")}>
      {clubTexts().teaching.startsHere} · {t().status.toMove(position.to_move)}
    </Diagram>
  );
}
