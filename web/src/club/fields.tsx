import "../styles/manage.css";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { notify } from "../shell/notices";

interface TextProps {
  label: string;
  name: string;
  most?: number;
  /** With a number of rows, it takes several lines. */
  rows?: number;
  initial?: string;
  hint?: string;
  required?: boolean;
  disabled?: boolean;
}

export function TextField({ label, most, rows, initial = "", hint, ...rest }: TextProps): VNode {
  const id = useId();
  const shared = {
    ...rest,
    id,
    maxLength: most,
    defaultValue: initial,
    "aria-describedby": hint && `${id}-hint`,
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea class="lines" rows={rows} {...shared} />
      ) : (
        <input autocomplete="off" {...shared} />
      )}
      {hint && (
        <span id={`${id}-hint`} class="muted fine">
          {hint}
        </span>
      )}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Button(props: { look?: string; onClick: () => void; children: string }): VNode {
  return (
    <button type="button" class={`button ${props.look ?? ""}`} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

/** For a control that acts at once, and has no form to show a refusal in. */
export function tellFailure(error: Error): void {
  notify(error.message);
}
