import type { VNode } from "preact";
import { isCorrespondence } from "../../game/time";
import { formatSeconds } from "../../settings/formats";
import type { Draft } from "../../tournament/draft";
import { tournamentTexts } from "../../tournament/texts";
import { Select, Tick } from "./fields";

const ROUNDS = [null, ...Array.from({ length: 30 }, (_, index) => index + 1)];
const MINUTES = [10, 20, 30, 45, 60, 90, 120, 180, 240, 360];
const PAUSES = [0, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 86_400, 259_200, 604_800];
const GRACES = [15, 30, 60, 90, 120, 180, 300, 600, 1800];
/** The server's. */
const DEFAULTS = { arena: { pause: 5, grace: 30 }, rounds: { pause: 60, grace: 90 }, minutes: 60 };

type Switch = "double" | "drawn_opening" | "public" | "guests" | "weekly";

interface Props {
  draft: Draft;
  /** A class's event is never listed, and takes no guests. */
  forClass: boolean;
  set: (changes: Partial<Draft>) => void;
}

/** The settings that most organisers leave as they are. */
export function MoreOptions({ draft, forClass, set }: Props): VNode {
  const { fields, hints, ...words } = tournamentTexts().form;
  const arena = draft.format === "arena";
  const defaults = DEFAULTS[arena ? "arena" : "rounds"];
  const tick = (name: Switch, obstacle?: string | false): VNode => (
    <Tick
      label={fields[name]}
      hint={obstacle || hints[name]}
      checked={draft[name]}
      disabled={Boolean(obstacle)}
      onChange={(checked) => set({ [name]: checked })}
    />
  );
  return (
    <details>
      <summary>{words.more}</summary>
      <div class="panel">
        {draft.format === "swiss" && (
          <Select
            label={fields.rounds}
            choices={ROUNDS}
            value={draft.rounds}
            describe={(rounds) => String(rounds ?? words.automatic)}
            onChange={(rounds) => set({ rounds })}
          />
        )}
        {arena && (
          <Select
            label={fields.minutes}
            choices={MINUTES}
            value={draft.minutes ?? DEFAULTS.minutes}
            describe={(minutes) => formatSeconds(minutes * 60)}
            onChange={(minutes) => set({ minutes })}
          />
        )}
        {tick("double")}
        {tick("drawn_opening", draft.ranked && words.notRanked)}
        <Select
          label={arena ? words.pauseInArena : fields.pause_seconds}
          choices={arena ? PAUSES.filter((seconds) => seconds <= 300) : PAUSES}
          value={draft.pause_seconds ?? defaults.pause}
          describe={formatSeconds}
          onChange={(pause_seconds) => set({ pause_seconds })}
        />
        {!isCorrespondence(draft.clock) && (
          <Select
            label={fields.grace_seconds}
            hint={hints.grace_seconds}
            choices={GRACES}
            value={draft.grace_seconds ?? defaults.grace}
            describe={formatSeconds}
            onChange={(grace_seconds) => set({ grace_seconds })}
          />
        )}
        {!forClass && tick("public")}
        {!forClass && tick("guests", draft.ranked && words.notRanked)}
        {tick("weekly", draft.start === null && words.needsTime)}
      </div>
    </details>
  );
}
