import "../styles/medal.css";
import type { VNode } from "preact";
import { tournamentTexts } from "./texts";

export function Medal({ place }: { place: number }): VNode {
  return (
    <span class={`medal place-${place}`} role="img" aria-label={tournamentTexts().place(place)}>
      {place}
    </span>
  );
}
