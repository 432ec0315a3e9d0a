import type { VNode } from "preact";
import type { Pairing } from "../../protocol";
import { isAllAtOnce } from "../../tournament/phase";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";
import { PairingList } from "./pairing-list";
import type { View } from "./view";

/** An arena has no rounds, so only its latest games are looked through. */
const LATEST_IN_ARENA = 200;

/** The games whose results only the organiser can enter. */
export function WoodenBoards(view: View): VNode | null {
  const [{ event }, words] = [view, tournamentTexts()];
  const inRounds = isAllAtOnce(event) ? "" : `round=${event.round}`;
  const query = event.format === "arena" ? `last=${LATEST_IN_ARENA}` : inRounds;
  // Moving a game to a wooden board is listed as a correction.
  const path = event.corrections.length > 0 ? `tournaments/${event.id}/pairings?${query}` : null;
  const waiting = useRows<Pairing>(path, event.version)?.filter(
    (pairing) => pairing.on_board && !pairing.decided_by,
  );
  if (!waiting?.length) return null;
  return (
    <div class="wooden-boards">
      <h3>{words.organiser.toEnter}</h3>
      <PairingList view={view} pairings={waiting} />
    </div>
  );
}
