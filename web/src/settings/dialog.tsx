import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../shell/icon";
import { LANGUAGES, t } from "./language";
import { changeSettings, type Settings, settings } from "./settings";

/** The header's button, and the dialog that it opens. */
export function SettingsButton(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const words = t().settings;
  const languages = Object.keys(LANGUAGES).map((tag) => [tag, ownName(tag)]);
  return (
    <>
      <button
        type="button"
        class="icon-button"
        aria-label={words.title}
        title={words.title}
        onClick={() => dialog.current?.showModal()}
      >
        <Icon name="settings" />
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog natively */}
      <dialog
        ref={dialog}
        class="settings"
        aria-labelledby="settings"
        onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      >
        <form method="dialog">
          <div class="row spread">
            <h2 id="settings">{words.title}</h2>
            <button type="submit" class="icon-button" aria-label={t().shell.close}>
              <Icon name="close" />
            </button>
          </div>
          <Choice name="language" values={{ auto: words.auto, ...Object.fromEntries(languages) }} />
          <Choice name="theme" values={{ auto: words.auto, ...words.themes }} />
          <Choice name="board" values={{ auto: words.auto, ...words.boards }} />
          <Choice name="confirm" values={words.confirms} />
          <Switch name="premoves" />
          <Switch name="sound" />
          <p class="muted fine keys-help">{t().board.keys}</p>
        </form>
      </dialog>
    </>
  );
}

export function ownName(tag: string): string {
  return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
}

interface ChoiceProps<Name extends "language" | "theme" | "board" | "confirm"> {
  name: Name;
  values: Record<Settings[Name], string>;
}

function Choice<Name extends "language" | "theme" | "board" | "confirm">({
  name,
  values,
}: ChoiceProps<Name>): VNode {
  return (
    <fieldset>
      <legend>{t().settings[name]}</legend>
      <div class="segments">
        {Object.entries<string>(values).map(([value, text]) => (
          <label key={value} lang={value in LANGUAGES ? value : undefined}>
            <input
              type="radio"
              name={name}
              checked={settings.value[name] === value}
              onChange={() => changeSettings({ [name]: value })}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Switch({ name }: { name: "premoves" | "sound" }): VNode {
  return (
    <label class="row spread switch">
      {t().settings[name]}
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
      />
    </label>
  );
}
