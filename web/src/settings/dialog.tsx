import "../styles/settings.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../shell/icon";
import { LANGUAGES, languageTag, t, textsFrom } from "./language";
import { changeSettings, type Settings, settings } from "./settings";

const settingsTexts = textsFrom<"settings">(
  import.meta.glob("/locales/*/settings.ftl", { import: "default" }),
);

const UNREVIEWED = import.meta.glob<boolean>("/locales/*/main.ftl", {
  query: "?unreviewed",
  import: "default",
  eager: true,
});

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const words = settingsTexts().settings;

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
        <LanguageChoice />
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
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

function LanguageChoice(): VNode {
  const words = settingsTexts().settings;
  const isUnreviewed = (tag: string): boolean | undefined => UNREVIEWED[`/locales/${tag}/main.ftl`];
  return (
    <div class="field language">
      <label for="language">{words.language}</label>
      <select
        id="language"
        value={settings.value.language}
        onChange={({ currentTarget }) => changeSettings({ language: currentTarget.value })}
      >
        <option value="auto">{words.auto}</option>
        {LANGUAGES.map((tag) => (
          <option key={tag} value={tag}>
            {isUnreviewed(tag) ? words.machineTranslated(ownName(tag)) : ownName(tag)}
          </option>
        ))}
      </select>
      {isUnreviewed(languageTag()) && <p class="muted fine">{words.unreviewed}</p>}
    </div>
  );
}

type ChoiceName = "theme" | "board" | "orientation" | "confirm";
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
          <label key={value}>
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
