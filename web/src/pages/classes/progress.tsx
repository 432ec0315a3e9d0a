import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classTexts } from "../../classes/texts";
import { workDone } from "../../classes/work";
import { Card } from "../../club/fields";
import { lobbyTexts } from "../../lobby/texts";
import type { Class, Pupil } from "../../protocol";
import { Scroller } from "../tournament/scroller";
import type { CardProps } from "./props";
import { PupilSheet } from "./pupil-sheet";

const COLUMNS = ["work", "games", "wins", "lessons", "puzzles", "bots", "level"] as const;

function figuresOf(group: Class, pupil: Pupil): Record<(typeof COLUMNS)[number], string | number> {
  const { done, total } = workDone(group, pupil);
  return {
    work: total > 0 ? `${done}/${total}` : "–",
    games: pupil.games,
    wins: pupil.wins,
    lessons: pupil.lessons.length,
    puzzles: pupil.puzzles_solved,
    bots: pupil.bot_games,
    level: pupil.best_level ?? "–",
  };
}

export function Progress({ group, onCards }: CardProps): VNode {
  const words = classTexts().progress;
  const [opened, setOpened] = useState<Pupil | null>(null);
  return (
    <Card title={words.title}>
      <p class="muted fine">{words.hint}</p>
      <Scroller label={words.table}>
        <table class="pupils">
          <thead>
            <tr>
              <th scope="col">{words.pupil}</th>
              {COLUMNS.map((name) => (
                <th key={name} scope="col">
                  {words.columns[name]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {group.pupils.map((pupil) => (
              <tr key={pupil.player.id}>
                <th scope="row">
                  <button type="button" onClick={() => setOpened(pupil)}>
                    <bdi>{pupil.real_name}</bdi>{" "}
                    <span class="muted">
                      {pupil.player.name}
                      {pupil.online && (
                        <b class="won">
                          {" "}
                          · {lobbyTexts().friends[pupil.playing ? "playing" : "online"]}
                        </b>
                      )}
                    </span>
                  </button>
                </th>
                {COLUMNS.map((name) => (
                  <td key={name}>{figuresOf(group, pupil)[name]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <a class="button" href={`/api/v1/classes/${group.id}/csv`} download>
        {words.csv}
      </a>
      {opened && (
        <PupilSheet
          group={group}
          pupil={opened}
          onCards={onCards}
          onClose={() => setOpened(null)}
        />
      )}
    </Card>
  );
}
