import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDate, nameOf } from "../../game/words";
import type { Correction, Tournament } from "../../protocol";
import { t } from "../../settings/language";
import { tournamentTexts } from "../../tournament/texts";
import { useRows } from "../../tournament/use-rows";

const SHOWN_AT_FIRST = 3;

export function Corrections({ event }: { event: Tournament }): VNode | null {
  const texts = tournamentTexts();
  const [wanted, setWanted] = useState(false);
  const path = wanted ? `tournaments/${event.id}/corrections` : null;
  const all = useRows<Correction>(path, event.corrections[0]?.at_ms ?? 0);
  if (event.corrections.length === 0) return null;
  return (
    <section class="card panel" aria-labelledby="corrections">
      <h2 id="corrections">{texts.corrections.title}</h2>
      {(all ?? event.corrections.slice(0, SHOWN_AT_FIRST)).map((correction) => {
        const { pairing, at_ms } = correction;
        return (
          <p key={`${pairing.id} ${at_ms}`} class="correction">
            <span>{describe(correction)}</span>
            <span class="muted fine">
              {event.format !== "arena" && `${texts.round(pairing.round)} · `}
              {t().game.against(nameOf(pairing.black), nameOf(pairing.white ?? pairing.black))}
              {` · ${formatDate(at_ms, "short")}`}
            </span>
          </p>
        );
      })}
      {!all && event.corrections.length > SHOWN_AT_FIRST && (
        <button type="button" class="button" onClick={() => setWanted(true)}>
          {texts.corrections.all}
        </button>
      )}
    </section>
  );
}

function describe({ pairing, was, became }: Correction): string {
  const words = tournamentTexts().corrections;
  const [before, after] = [was, became].map((scorer) => {
    const winner = scorer && scorer !== "nobody" && pairing[scorer];
    return winner ? words.winFor(nameOf(winner)) : scorer && words.noScore;
  });
  if (!after) return words.moved(before ?? null);
  return before ? words.changed(before, after) : words.entered(after);
}
