import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tournament } from "../../protocol";
import { tournamentTexts } from "../../tournament/texts";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import { Pairings } from "./pairings";
import { Standings } from "./standings";
import type { View } from "./view";

/** Beyond this, most cells of a Swiss cross-table are empty. */
const SMALL_SWISS = 20;

const TABS = { standings: Standings, pairings: Pairings, crossTable: CrossTable, bracket: Bracket };
type Tab = keyof typeof TABS;

function tabsOf({ format, round, entrants }: Tournament): Tab[] {
  if (round === 0) return ["standings"];
  if (format === "knockout") return ["bracket", "pairings", "standings"];
  const crossed = format === "round_robin" || (format === "swiss" && entrants <= SMALL_SWISS);
  return crossed ? ["standings", "pairings", "crossTable"] : ["standings", "pairings"];
}

/** Only the open tab reads its rows. */
export function Results(view: View): VNode {
  const [words, tabs] = [tournamentTexts().tabs, tabsOf(view.event)];
  const [chosen, setChosen] = useState<Tab>();
  const tab = tabs.find((tab) => tab === chosen) ?? tabs[0] ?? "standings";
  const Shown = TABS[tab];
  return (
    <section class="card panel" aria-label={words.title}>
      {tabs.length === 1 ? (
        <h2>{words.players}</h2>
      ) : (
        <div class="event-tabs">
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => setChosen(name)}
            >
              {words[name]}
            </button>
          ))}
        </div>
      )}
      <Shown {...view} />
    </section>
  );
}
