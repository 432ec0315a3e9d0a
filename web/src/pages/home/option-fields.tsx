import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fischer, isFischer, sameClock } from "../../game/time";
import { describeClock, formatClock } from "../../game/words";
import type { GameOptions } from "../../lobby/options";
import { QUICK_MATCH } from "../../lobby/seeks";
import { inviteTerms } from "../../lobby/terms";
import { isPupil } from "../../net/session";
import type { Clock, ColorChoice } from "../../protocol";
import { t } from "../../settings/language";

export const CORRESPONDENCE = [{ days: 1 }, { days: 3 }, { days: 7 }];
const LIVE: readonly (Clock | null)[] = [null, ...QUICK_MATCH, { initial: 1800, increment: 20 }];
const CUSTOM = -1;
const FIRST_CUSTOM: Fischer = { initial: 900, increment: 10 };

interface Props<T> {
  options: Signal<T>;
  /** Given where the game may be ranked. */
  ranked?: Signal<boolean> | undefined;
}

/** The colour, and any clock or none. Against a person there is correspondence too, and privacy. */
export function OptionFields<T extends GameOptions>({ options, ranked }: Props<T>): VNode {
  const isRanked = ranked?.value ?? false;
  const { color, clock } = inviteTerms({ private: false, ...options.value }, isRanked);
  const words = t().home;
  const offered = "private" in options.value ? [...LIVE, ...CORRESPONDENCE] : LIVE;
  const presets = offered.filter((other) => !isRanked || other);
  const preset = presets.findIndex((other) => sameClock(other, clock));
  const [custom, setCustom] = useState(preset === CUSTOM);
  const set = (changes: Partial<GameOptions & { private: boolean }>): void => {
    options.value = { ...options.value, ...changes };
  };
  return (
    <>
      {!isRanked && (
        <label>
          {words.youPlay}
          <select
            value={color}
            onChange={({ currentTarget }) => set({ color: currentTarget.value as ColorChoice })}
          >
            <option value="black">{t().colors.black}</option>
            <option value="white">{t().colors.white}</option>
            <option value="random">{words.random}</option>
          </select>
        </label>
      )}
      <label class="clock-choice">
        {words.clock}
        <select
          value={custom ? CUSTOM : preset}
          onChange={({ currentTarget }) => {
            const index = Number(currentTarget.value);
            setCustom(index === CUSTOM);
            set({
              clock:
                index === CUSTOM
                  ? isFischer(clock)
                    ? clock
                    : FIRST_CUSTOM
                  : (presets[index] ?? null),
            });
          }}
        >
          {presets.map((choice, index) => (
            <option key={formatClock(choice)} value={index}>
              {choice ? formatClock(choice) : words.none}
            </option>
          ))}
          <option value={CUSTOM}>{words.custom}</option>
        </select>
      </label>
      {custom && isFischer(clock) && (
        <div class="custom-clock">
          <NumberField
            label={words.minutes}
            range={{ min: 0.25, max: 1440, step: 0.25 }}
            initial={clock.initial / 60}
            onValid={(minutes) => set({ clock: { ...clock, initial: Math.round(minutes * 60) } })}
          />
          <NumberField
            label={words.increment}
            range={{ min: 0, max: 3600, step: 1 }}
            initial={clock.increment}
            onValid={(increment) => set({ clock: { ...clock, increment } })}
          />
        </div>
      )}
      {clock && (
        <p class="muted clock-words">
          {describeClock(clock)}
          {isRanked && ` · ${words.rankedMeans(!isFischer(clock))}`}
        </p>
      )}
      {ranked && (
        <label class="tick">
          <input
            type="checkbox"
            checked={isRanked}
            onChange={({ currentTarget }) => {
              ranked.value = currentTarget.checked;
            }}
          />
          {t().game.ranked}
        </label>
      )}
      {"private" in options.value && !isRanked && !isPupil.value && (
        <label class="tick" title={words.privateMeans}>
          <input
            type="checkbox"
            checked={options.value.private === true}
            onChange={({ currentTarget }) => set({ private: currentTarget.checked })}
          />
          {t().game.private}
        </label>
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
