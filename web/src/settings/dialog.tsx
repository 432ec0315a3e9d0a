import "../styles/settings.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type english from "../i18n/settings/en";
import { Icon } from "../shell/icon";
import { LANGUAGES, t, textsFrom } from "./language";
import { changeSettings, type Settings, settings } from "./settings";

const settingsTexts = textsFrom(
  import.meta.glob<typeof english>("../i18n/settings/*.ts", { import: "default", eager: true }),
);

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const words = settingsTexts().settings;
  const languages = Object.keys(LANGUAGES).map((tag) => [tag, ownName(tag)]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog natively
    <dialog
      ref={dialog}
      class="settings"
      aria-labelledby="settings"
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <form method="dialog">
        <div class="row spread">
          <h2 id="settings">{t().settings.title}</h2>
          <button type="submit" class="icon-button" aria-label={t().shell.close}>
            <Icon name="close" />
          </button>
        </div>
        <Choice name="language" values={{ auto: words.auto, ...Object.fromEntries(languages) }} />
        <Choice name="theme" values={{ auto: words.auto, ...words.themes }} />
        <Choice name="board" values={{ auto: words.auto, ...words.boards }} />
        <Choice name="orientation" values={{ auto: words.auto, ...words.orientations }} />
        <Switch name="coordinates" label={words.coordinates} />
        <Switch name="rings" label={words.rings} />
        <Switch name="dots" label={words.dots} />
        <Choice name="confirm" values={words.confirms} />
        <Switch name="confirmCorrespondence" label={words.confirmCorrespondence} />
        <Switch name="premoves" label={words.premoves} />
        <Switch name="sound" label={t().settings.sound} />
        <p class="muted fine keys-help">{t().board.keys}</p>
      </form>
    </dialog>
  );
}

export function ownName(tag: string): string {
  return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
}

type ChoiceName = "language" | "theme" | "board" | "orientation" | "confirm";
type SwitchName = "coordinates" | "rings" | "dots" | "confirmCorrespondence" | "premoves" | "sound";

interface ChoiceProps<Name extends ChoiceName> {
  name: Name;
  values: Record<Settings[Name], string>;
}

function Choice<Name extends ChoiceName>({ name, values }: ChoiceProps<Name>): VNode {
  return (
    <fieldset>
      <legend>{settingsTexts().settings[name]}</legend>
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

function Switch({ name, label }: { name: SwitchName; label: string }): VNode {
  return (
    <label class="row spread switch">
      {label}
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
      />
    </label>
  );
}
