import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Form } from "../../account/form";
import { Card } from "../../club/fields";
import type { LeaderboardThreshold } from "../../protocol";
import { changeSite } from "./change-site";
import { adminTexts } from "./texts";

const MOST: LeaderboardThreshold = { games: 200, opponents: 50 };

/** How much ranked play earns a place on the leaderboard. */
export function Threshold({ threshold }: { threshold: LeaderboardThreshold }): VNode {
  const [{ threshold: words, settings }, id] = [adminTexts(), useId()];
  async function save(field: (name: string) => string): Promise<string> {
    const [games, opponents] = [Number(field("games")), Number(field("opponents"))];
    if (opponents > games) throw new Error(words.tooManyOpponents);
    await changeSite({ leaderboard: { games, opponents } });
    return settings.saved;
  }
  return (
    <Card title={settings.fields.leaderboard}>
      <p class="muted fine">{words.means}</p>
      <Form action={words.save} look="" onSubmit={save}>
        {(["games", "opponents"] as const).map((name) => (
          <div key={name} class="field">
            <label for={id + name}>{words[name]}</label>
            <input
              id={id + name}
              name={name}
              type="number"
              required
              min={1}
              max={MOST[name]}
              defaultValue={String(threshold[name])}
            />
          </div>
        ))}
      </Form>
    </Card>
  );
}
