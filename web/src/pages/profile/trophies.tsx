import type { VNode } from "preact";
import { formatDate } from "../../game/words";
import type { Trophy } from "../../protocol";
import { Medal } from "../../tournament/medal";
import { tournamentTexts } from "../../tournament/texts";

export function Trophies({ trophies }: { trophies: Trophy[] }): VNode | null {
  const words = tournamentTexts();
  if (trophies.length === 0) return null;
  return (
    <section class="card" aria-labelledby="trophies">
      <h2 id="trophies">{words.trophies}</h2>
      {trophies.map(({ tournament, name, place, entrants, at_ms }) => (
        <a key={tournament} class="trophy" href={`/tournament/${tournament}`}>
          <Medal place={place} />
          <bdi>{name}</bdi>
          <span class="muted fine">
            {words.players(entrants)} · {formatDate(at_ms)}
          </span>
        </a>
      ))}
    </section>
  );
}
