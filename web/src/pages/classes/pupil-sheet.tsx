import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../account/form";
import { resetPasswords } from "../../classes/passwords";
import { classTexts } from "../../classes/texts";
import { Button, TextField } from "../../club/fields";
import { PlayerLink } from "../../game/player-name";
import { usePolled, write } from "../../net/polling";
import type { Class, HistoryPage, Pupil } from "../../protocol";
import { ConfirmSheet } from "../../shell/confirm-sheet";
import { Sheet } from "../../study/sheet";
import { ClassGameCard } from "./game";
import { Tasks } from "./own-work";
import type { CardProps } from "./props";

const TOOLS = ["reset", "release", "remove"] as const;
const LATEST_GAMES = 4;

export function PupilSheet(props: CardProps & { pupil: Pupil; onClose: () => void }): VNode {
  const { group, pupil, onCards, onClose } = props;
  const words = classTexts().pupil;
  const [tool, setTool] = useState<(typeof TOOLS)[number] | null>(null);
  const path = `classes/${group.id}/pupils/${pupil.player.id}`;
  if (tool) {
    const run = {
      reset: () => resetPasswords(group.id, [pupil]).then(onCards),
      release: () => write(`${path}/release`, "POST"),
      remove: () => write(path, "DELETE"),
    }[tool];
    return (
      <ConfirmSheet
        title={pupil.real_name}
        action={words[tool].confirm}
        look={tool === "reset" ? "primary" : "danger"}
        run={run}
        onClose={onClose}
      >
        <p>{words[tool].means}</p>
      </ConfirmSheet>
    );
  }
  async function rename(field: (name: string) => string): Promise<undefined> {
    await write(path, "PATCH", { real_name: field("name") });
    onClose();
  }
  return (
    <Sheet title={pupil.real_name} onClose={onClose}>
      <p>
        <span class="muted">{words.account}</span> <PlayerLink player={pupil.player} />
      </p>
      <Tasks set={group} progress={pupil} />
      <LatestGames group={group} pupil={pupil} />
      {TOOLS.map((name) => (
        <Button key={name} look={name === "reset" ? "primary" : ""} onClick={() => setTool(name)}>
          {words[name].action}
        </Button>
      ))}
      <Form action={words.correct} look="" onSubmit={rename}>
        <TextField
          label={words.realName}
          name="name"
          most={80}
          initial={pupil.real_name}
          required
        />
      </Form>
    </Sheet>
  );
}

function LatestGames({ group, pupil }: { group: Class; pupil: Pupil }): VNode | null {
  const [words, name] = [classTexts().pupil, encodeURIComponent(pupil.player.name)];
  const games = usePolled<HistoryPage>(`players/${name}/history`).data?.games ?? [];
  if (pupil.games + pupil.bot_games === 0) return null;
  return (
    <details open>
      <summary>{words.latestGames}</summary>
      <div class="thumbnails">
        {games.slice(0, LATEST_GAMES).map((game) => (
          <ClassGameCard key={game.id} game={game} group={group} />
        ))}
      </div>
      {games.length > LATEST_GAMES && <a href={`/player/${name}`}>{words.allGames}</a>}
    </details>
  );
}
