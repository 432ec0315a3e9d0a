/** Real forms with labelled, named fields, so that password managers understand them. */

import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { accountTexts } from "./texts";

interface FormProps {
  action: string;
  look?: string;
  /** Its rejection is shown as the reason, and its text, if any, as the outcome. */
  onSubmit: (field: (name: string) => string) => Promise<string | undefined>;
  children?: ComponentChildren;
}

export function Form({ action, look = "primary", onSubmit, children }: FormProps): VNode {
  const [busy, setBusy] = useState(false);
  const [said, setSaid] = useState<{ text?: string | undefined; failed?: boolean }>({});

  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    setBusy(true);
    setSaid({});
    try {
      setSaid({ text: await onSubmit((name) => String(data.get(name) ?? "")) });
      form.reset();
    } catch (error) {
      setSaid({ text: error instanceof Error ? error.message : String(error), failed: true });
    }
    setBusy(false);
  }

  return (
    <form
      class="form"
      method="post"
      aria-label={action}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit(event.currentTarget);
      }}
    >
      {children}
      <p class={said.failed ? "said failed" : "said"} role="alert">
        {said.text}
      </p>
      <button type="submit" class={`button ${look}`} aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}

interface FieldProps {
  label: string;
  name: string;
  autocomplete: "username" | "current-password" | "new-password" | "email" | "off";
  hint?: string;
  initial?: string | undefined;
  optional?: boolean;
}

export function Field({ label, name, autocomplete, hint, initial, optional }: FieldProps): VNode {
  const id = useId();
  const [shown, setShown] = useState(false);
  const secret = autocomplete.endsWith("password");
  const type = secret && !shown ? "password" : "text";
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class={secret ? "password" : undefined}>
        <input
          id={id}
          type={type as "text"}
          name={name}
          autocomplete={autocomplete}
          inputMode={autocomplete === "email" ? "email" : undefined}
          autocapitalize="off"
          spellcheck={false}
          required={!optional}
          defaultValue={initial}
          aria-describedby={hint && `${id}-hint`}
        />
        {secret && (
          <button
            type="button"
            class="button small"
            aria-controls={id}
            onClick={() => setShown(!shown)}
          >
            {shown ? accountTexts().entry.hide : accountTexts().entry.show}
          </button>
        )}
      </div>
      {hint && (
        <span id={`${id}-hint`} class="muted fine">
          {hint}
        </span>
      )}
    </div>
  );
}

export function NameField(props: Pick<FieldProps, "hint" | "initial">): VNode {
  return <Field label={accountTexts().entry.name} name="name" autocomplete="username" {...props} />;
}

export function NewPasswordField({ label, name }: Pick<FieldProps, "label" | "name">): VNode {
  const hint = accountTexts().entry.passwordHint;
  return <Field label={label} name={name} autocomplete="new-password" hint={hint} />;
}
