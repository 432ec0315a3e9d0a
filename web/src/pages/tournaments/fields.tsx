/** The kinds of field in the organiser's form. */

import "../../styles/choices.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface TickProps {
  label: string;
  hint?: string;
  /** With the name of a group, it is a radio button. */
  group?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, hint, group, onChange, ...input }: TickProps): VNode {
  const id = useId();
  return (
    <label class={input.checked ? "tick explained chosen" : "tick explained"}>
      <input
        {...input}
        type={(group ? "radio" : "checkbox") as "checkbox"}
        name={group}
        aria-labelledby={id}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        <strong id={id}>{label}</strong>
        {hint && (
          <span id={`${id}-hint`} class="muted fine">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  hint?: string;
  choices: readonly T[];
  value: T;
  describe: (choice: T) => string;
  onChange: (choice: T) => void;
}

export function Select<T>(props: SelectProps<T>): VNode {
  const { label, hint, choices, value, describe, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={describe(value)}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex] as T)}
      >
        {choices.map(describe).map((text) => (
          <option key={text} value={text}>
            {text}
          </option>
        ))}
      </select>
      {hint && (
        <span id={`${id}-hint`} class="muted fine">
          {hint}
        </span>
      )}
    </div>
  );
}
