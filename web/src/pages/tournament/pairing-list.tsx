import type { VNode } from "preact";
import { PlayerName } from "../../game/player-name";
import { nameOf } from "../../game/words";
import type { Pairing, Tournament } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { tournamentTexts } from "../../tournament/texts";
import { remarkOn, SCORES, scorerOf } from "../../tournament/words";
import { ResultSheet } from "./result-sheet";
import type { View } from "./view";

interface Props {
  view: View;
  pairings: Pairing[];
  /** The number at the start of each line. An arena has none. */
  numbering?: "board" | "round";
}

export function PairingList({ view, pairings, numbering }: Props): VNode {
  const { event, you } = view;
  const numbered = event.format !== "arena" && numbering;
  return (
    <ol class={view.manages ? "pairings managed" : "pairings"}>
      {pairings.map((pairing) => {
        const own = you && [pairing.black.id, pairing.white?.id].includes(you.player.id);
        return (
          <li key={pairing.id} class={own && numbering !== "round" ? "own" : ""}>
            <span class="number">{numbered && pairing[numbered]}</span>
            <PairingLine pairing={pairing} event={event} />
            {view.manages && <ResultButton view={view} pairing={pairing} />}
          </li>
        );
      })}
    </ol>
  );
}

/** Black, the score and White, and beneath them anything unusual. It leads to the game. */
export function PairingLine({ pairing, event }: { pairing: Pairing; event: Tournament }): VNode {
  const { black, white, winner, game } = pairing;
  const [scorer, remark] = [scorerOf(pairing), remarkOn(pairing, event)];
  const live = game && !scorer && !pairing.on_board && event.state === "running";
  const parts = (
    <>
      <span class={winner === "white" ? "side beaten" : "side"}>
        <PlayerName player={black} color={white ? "black" : undefined} />
      </span>{" "}
      {white ? (
        <>
          <span class={live ? "outcome live" : "outcome"}>
            {scorer ? SCORES[scorer] : live ? t().game.live : "–"}
          </span>{" "}
          <span class={winner === "black" ? "side beaten" : "side"}>
            <PlayerName player={white} color="white" />
          </span>{" "}
          {remark && <span class="remark">{remark}</span>}
        </>
      ) : (
        <span class="bye">{remark}</span>
      )}
    </>
  );
  if (!game) return <div class="pairing">{parts}</div>;
  return (
    <a class="pairing" href={`/game/${game}`}>
      {parts}
    </a>
  );
}

function ResultButton({ view, pairing }: { view: View; pairing: Pairing }): VNode | null {
  const [{ event }, { black, white }] = [view, pairing];
  const builtOn = event.format === "knockout" && pairing.round < event.round;
  if (!white || builtOn || event.state === "cancelled") return null;
  const label = tournamentTexts().result.of(nameOf(black), nameOf(white));
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      onClick={() =>
        view.show((view) => <ResultSheet view={view} pairing={pairing} white={white} />)
      }
    >
      <Icon name="edit" />
    </button>
  );
}
