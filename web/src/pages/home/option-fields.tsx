import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatClock, sameClock } from "../../game/time";
import type { GameOptions } from "../../lobby/options";
import { QUICK_MATCH } from "../../lobby/seeks";
import type { Clock, ColorChoice } from "../../protocol";

const PRESETS: readonly (Clock | null)[] = [null, ...QUICK_MATCH, { initial: 1800, increment: 20 }];
const CUSTOM = -1;
const FIRST_CUSTOM: Clock = { initial: 900, increment: 10 };

/** The colour, and any clock or none. */
export function OptionFields<T extends GameOptions>({ options }: { options: Signal<T> }): VNode {
  const { color, clock } = options.value;
  const preset = PRESETS.findIndex((other) => sameClock(other, clock));
  const [custom, setCustom] = useState(preset === CUSTOM);
  const set = (changes: Partial<GameOptions>): void => {
    options.value = { ...options.value, ...changes };
  };
  return (
    <>
      <label>
        You play
        <select
          value={color}
          onChange={({ currentTarget }) => set({ color: currentTarget.value as ColorChoice })}
        >
          <option value="black">Black</option>
          <option value="white">White</option>
          <option value="random">Random</option>
        </select>
      </label>
      <label>
        Clock
        <select
          value={custom ? CUSTOM : preset}
          onChange={({ currentTarget }) => {
            const index = Number(currentTarget.value);
            setCustom(index === CUSTOM);
            set({ clock: index === CUSTOM ? (clock ?? FIRST_CUSTOM) : (PRESETS[index] ?? null) });
          }}
        >
          {PRESETS.map((choice, index) => (
            <option key={formatClock(choice)} value={index}>
              {choice ? formatClock(choice) : "None"}
            </option>
          ))}
          <option value={CUSTOM}>Custom</option>
        </select>
      </label>
      {custom && clock && (
        <div class="custom-clock">
          <NumberField
            label="Minutes each"
            range={{ min: 0.25, max: 1440, step: 0.25 }}
            initial={clock.initial / 60}
            onValid={(minutes) => set({ clock: { ...clock, initial: Math.round(minutes * 60) } })}
          />
          <NumberField
            label="Seconds a move"
            range={{ min: 0, max: 3600, step: 1 }}
            initial={clock.increment}
            onValid={(increment) => set({ clock: { ...clock, increment } })}
          />
        </div>
      )}
    </>
  );
}

interface NumberProps {
  label: string;
  range: { min: number; max: number; step: number };
  initial: number;
  onValid: (value: number) => void;
}

/** It keeps what was typed. If that is out of range, the browser stops the form and says why. */
function NumberField({ label, range, initial, onValid }: NumberProps): VNode {
  const [first] = useState(String(initial));
  return (
    <label>
      {label}
      <input
        type="number"
        inputMode="decimal"
        required
        {...range}
        defaultValue={first}
        onInput={({ currentTarget }) => {
          if (currentTarget.validity.valid) onValid(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}
