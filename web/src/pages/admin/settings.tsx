import type { VNode } from "preact";
import { Form } from "../../account/form";
import { SavedTick } from "../../account/saved-tick";
import { Button, Card, TextField, tellFailure } from "../../club/fields";
import type { AdminSite } from "../../protocol";
import { ownName } from "../../settings/dialog";
import { LANGUAGES } from "../../settings/language";
import { Select } from "../tournaments/fields";
import { changeSite } from "./change-site";
import { Logo } from "./logo";
import { adminTexts } from "./texts";
import { Threshold } from "./threshold";

const TEXTS = ["name", "welcome", "contact", "house_rules"] as const;
/** The light theme's, in styles/tokens.css. */
const OWN_ACCENT = "#0f6b57";

export function SettingsSection({ site }: { site: AdminSite }): VNode {
  const { fields, hints, ...words } = adminTexts().settings;
  async function save(field: (name: string) => string): Promise<string> {
    const edits = TEXTS.filter((name) => name !== "name" || !site.name_is_from_flag)
      .map((name) => [name, field(name).replaceAll("\r\n", "\n")] as const)
      .filter(([name, text]) => text !== site[name]);
    if (edits.length > 0) await changeSite(Object.fromEntries(edits));
    return words.saved;
  }
  const text = (name: (typeof TEXTS)[number], most: number, rows?: number): VNode => {
    const locked = name === "name" && site.name_is_from_flag;
    const hint = locked ? words.flagWins : hints[name];
    return (
      <TextField
        label={fields[name]}
        initial={site[name]}
        disabled={locked}
        {...{ name, most, rows, hint }}
      />
    );
  };
  const setAccent = (accent: string): void => void changeSite({ accent }).catch(tellFailure);
  return (
    <>
      <Card title={words.club}>
        <Form action={words.save} onSubmit={save}>
          {text("name", 40)}
          {text("welcome", 500, 3)}
          {text("contact", 200)}
          {text("house_rules", 5000, 5)}
        </Form>
      </Card>
      <Logo logo={site.logo} />
      <Card title={words.look}>
        <div class="field">
          <label for="accent">{fields.accent}</label>
          <div class="row">
            <input
              id="accent"
              type="color"
              value={site.accent || OWN_ACCENT}
              onChange={({ currentTarget }) => setAccent(currentTarget.value)}
            />
            {site.accent && <Button onClick={() => setAccent("")}>{words.ownAccent}</Button>}
          </div>
          <span class="muted fine">{hints.accent}</span>
        </div>
        <Select
          label={fields.language}
          hint={hints.language}
          choices={LANGUAGES}
          value={site.language || "en"}
          describe={ownName}
          onChange={(language) => changeSite({ language }).catch(tellFailure)}
        />
      </Card>
      <Threshold threshold={site.leaderboard} />
      <div class="card panel">
        <SavedTick
          label={fields.lobby_chat}
          hint={hints.lobby_chat}
          checked={site.lobby_chat}
          save={(lobby_chat) => changeSite({ lobby_chat })}
        />
      </div>
    </>
  );
}
