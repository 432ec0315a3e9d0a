/** All that the game page holds of the training wheels until they are switched on. */

import type { VNode } from "preact";
import type { GameState } from "../game/state";
import type { Color } from "../protocol";
import { t } from "../settings/language";
import { remembered } from "../settings/remembered";
import { partOnDemand } from "../shell/on-demand";
import type { Layer } from "../study/overlays";

const Wheels = partOnDemand(async () => (await import("./wheels")).TrainingWheels);

/** Each press of the switch drops `explained` and `faded`. */
export const wheels = remembered<{ on?: boolean; explained?: boolean; faded?: boolean }>(
  "wheels",
  {},
);

export interface WheelsProps {
  state: GameState;
  own: Color;
  /** Gets what to draw on the present position. */
  onDraw: (layer: Layer) => void;
}

export function WheelsSwitch(props: WheelsProps): VNode {
  const { on = false } = wheels.value;
  return (
    <>
      {!props.state.game.result && (
        <button
          type="button"
          class="button small wheels"
          aria-pressed={on}
          onClick={() => {
            wheels.value = { on: !on };
          }}
        >
          {t().actions.bridges}
        </button>
      )}
      {on && <Wheels {...props} />}
    </>
  );
}
