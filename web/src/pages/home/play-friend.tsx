import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inviteOptions, invitePosition } from "../../lobby/options";
import { inFlight, request } from "../../lobby/requests";
import { canPlayRanked, inviteTerms } from "../../lobby/terms";
import { me } from "../../net/session";
import { t } from "../../settings/language";
import { partOnDemand } from "../../shell/on-demand";
import { Rich } from "../../shell/rich";
import { OptionFields } from "./option-fields";

const Handicap = partOnDemand(async () => (await import("./handicap")).Handicap);

export function PlayFriend(): VNode {
  const [unfolded, setUnfolded] = useState(false);
  const [words, ticked] = [t().home, useSignal(false)];
  const ranked = canPlayRanked(me.value) ? ticked : undefined;
  const isRanked = ranked?.value ?? false;
  return (
    <form
      class="card game-form"
      aria-label={words.playFriend}
      onSubmit={(event) => {
        event.preventDefault();
        const chosen = { ...inviteOptions.value, position: invitePosition.value };
        request({ type: "create_invite", ...inviteTerms(chosen, isRanked) });
      }}
    >
      <h2>{words.playFriend}</h2>
      <p class="muted">
        <Rich text={words.friendNote} />
      </p>
      <div class="fields">
        <OptionFields options={inviteOptions} ranked={ranked} />
        <button type="submit" class="button" disabled={inFlight.value !== null}>
          {words.getLink}
        </button>
      </div>
      <details hidden={isRanked} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary class="muted fine">{words.fromPosition}</summary>
        {unfolded && <Handicap />}
      </details>
    </form>
  );
}
