import "../../styles/pager.css";
import type { VNode } from "preact";
import { Icon } from "../../shell/icon";
import { tournamentTexts } from "../../tournament/texts";

/** The server's, for standings. */
export const PAGE_SIZE = 50;

interface Props {
  /** From 1. */
  at: number;
  last: number;
  onChange: (at: number) => void;
  /** What it steps through, if not pages. */
  round?: string;
}

export function Pager({ at, last, onChange, round }: Props): VNode | null {
  const words = tournamentTexts().pager;
  if (last < 2 && !round) return null;
  const step = (to: number, icon: "previous" | "next"): VNode => (
    <button
      type="button"
      class="icon-button"
      aria-label={words[round ? "rounds" : "pages"][icon]}
      disabled={to < 1 || to > last}
      onClick={() => onChange(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="pager">
      {step(at - 1, "previous")}
      <strong>{round ?? words.page(at, last)}</strong>
      {step(at + 1, "next")}
    </div>
  );
}
