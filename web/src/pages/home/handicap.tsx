import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clubTexts } from "../../club/texts";
import { HANDICAPS } from "../../lobby/handicap";
import { inviteOptions, invitePosition } from "../../lobby/options";
import { t } from "../../settings/language";
import { Rich } from "../../shell/rich";
import { StartDiagram } from "../invite/start-diagram";

/** The choice holds only while it is on screen. */
export function Handicap(): VNode {
  const [words, position] = [clubTexts().teaching, invitePosition.value];
  useLayoutEffect(
    () => () => {
      invitePosition.value = undefined;
    },
    [],
  );
  function choose(stones: number): void {
    invitePosition.value = HANDICAPS[stones - 1];
    // Whoever offers a handicap is nearly always the one who gives it.
    if (stones > 0 && inviteOptions.value.color === "random") {
      inviteOptions.value = { ...inviteOptions.value, color: "white" };
    }
  }
  return (
    <div class="panel">
      <label class="field">
        {words.handicap}
        <select
          value={position?.black.length ?? 0}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          <option value={0}>{t().home.none}</option>
          {HANDICAPS.map(({ black: { length } }) => (
            <option key={length} value={length}>
              {words.stones(length)}
            </option>
          ))}
        </select>
      </label>
      {position && <StartDiagram position={position} />}
      <p class="muted fine">
        <Rich text={words.orStudy} />
      </p>
    </div>
  );
}
