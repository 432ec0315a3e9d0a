import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePolled } from "../../net/polling";
import type { FairPlay, Player, PlayStyle } from "../../protocol";
import { t } from "../../settings/language";
import { agreementOf, compare } from "./agreement";
import { moderationTexts } from "./words";

const PENDING_REFRESH_MS = 2000;

/** It is folded, because asking for it sets the engine to work. */
export function FairPlayEvidence({ player }: { player: Player }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{moderationTexts().fairPlay.title}</summary>
      {open && <Evidence player={player} />}
    </details>
  );
}

function Evidence({ player }: { player: Player }): VNode {
  const words = moderationTexts().fairPlay;
  const [done, setDone] = useState(false);
  const path = `moderation/players/${player.id}/fair-play`;
  const { data, error } = usePolled<FairPlay>(path, done ? undefined : PENDING_REFRESH_MS);
  useEffect(() => setDone(data?.pending === 0), [data]);
  if (!data) return <p class="panel muted">{error?.message ?? t().shell.loading}</p>;

  const row = (label: string, describe: (style: PlayStyle) => string | number | null): VNode => (
    <tr>
      <th scope="row">{label}</th>
      <td>{describe(data.player) ?? "–"}</td>
      <td>{describe(data.peers) ?? "–"}</td>
    </tr>
  );
  const seconds = (...times: number[]): string =>
    words.seconds(times.map((ms) => (ms / 1000).toFixed(1)).join("–"));
  return (
    <div class="panel">
      <table class="evidence">
        <thead>
          <tr>
            <td />
            <th scope="col">{words.player}</th>
            <th scope="col">{words.peers}</th>
          </tr>
        </thead>
        <tbody>
          {row(words.games, ({ games }) => games)}
          {row(words.choices, ({ choices }) => choices)}
          {row(words.matches, describeAgreement)}
          {row(words.time, ({ move_ms }) => move_ms && seconds(move_ms[1]))}
          {row(words.spread, ({ move_ms }) => move_ms && seconds(move_ms[0], move_ms[2]))}
        </tbody>
      </table>
      <p role="status">
        {data.pending > 0 ? words.pending(data.pending) : words.readings[compare(data)]}
      </p>
      <p class="muted fine">{words.caution}</p>
    </div>
  );
}

function describeAgreement(style: PlayStyle): string | null {
  const { share, margin } = agreementOf(style);
  return style.choices > 0 ? `${Math.round(share * 100)}% ± ${Math.round(margin * 100)}` : null;
}
