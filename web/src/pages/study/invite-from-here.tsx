import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cellsOf, SIZE } from "../../board/cells";
import { clubTexts } from "../../club/texts";
import { inviteOptions } from "../../lobby/options";
import { request } from "../../lobby/requests";
import { t } from "../../settings/language";
import { ConfirmSheet } from "../../shell/confirm-sheet";
import type { Situation } from "../../study/tree";
import { OptionFields } from "../home/option-fields";
import { StartDiagram } from "../invite/start-diagram";

/** Makes an invite to a game that starts from the position on the study board. */
export function InviteFromHere({ situation }: { situation: Situation }): VNode | null {
  const [open, setOpen] = useState(false);
  const { size, stones, turn } = situation;
  const position = {
    black: cellsOf(stones, "black"),
    white: cellsOf(stones, "white"),
    to_move: turn,
  };
  // With White to move, one of Black's stones has to count as the first move.
  const canStart = turn === "black" ? stones.size > 0 : position.black.length > 0;
  if (size !== SIZE) return null;
  const title = clubTexts().teaching.inviteFromHere;
  return (
    <>
      <button type="button" class="button small" disabled={!canStart} onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <ConfirmSheet
          title={title}
          action={t().home.getLink}
          run={async () => request({ type: "create_invite", ...inviteOptions.value, position })}
          onClose={() => setOpen(false)}
        >
          <StartDiagram position={position} />
          <OptionFields options={inviteOptions} />
        </ConfirmSheet>
      )}
    </>
  );
}
