import "../../styles/moderation.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field, Form } from "../../account/form";
import { PlayerLink } from "../../game/player-name";
import { api } from "../../net/api";
import { usePolled } from "../../net/polling";
import type { Docket, Player, PlayerState } from "../../protocol";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { Log } from "./log";
import { Subject } from "./subject";
import { describeState, moderationTexts } from "./words";

const REFRESH_MS = 10_000;

export function ModerationPage(): VNode {
  const words = moderationTexts();
  useTitle(words.title);
  const [opened, setOpened] = useState<{ player: Player } | null>(null);
  const { data, error } = usePolled<Docket>("moderation", REFRESH_MS);
  if (error?.code === "not_a_moderator")
    return <DeadEnd title={words.title}>{error.message}</DeadEnd>;
  if (!data) return <Loading problem={error?.message} />;

  const subjects = new Map(data.reports.map(({ subject }) => [subject.id, subject]));
  if (opened) subjects.set(opened.player.id, opened.player);
  async function find(field: (name: string) => string): Promise<undefined> {
    setOpened({ player: await api<Player>(`players/${encodeURIComponent(field("player"))}`) });
  }
  return (
    <main class="column">
      <h1>{words.title}</h1>
      {data.reports.length === 0 && <p class="card muted">{words.empty}</p>}
      {[...subjects.values()].map((player) => (
        <Subject
          key={player.id}
          player={player}
          reports={data.reports.filter(({ subject }) => subject.id === player.id)}
          opened={opened?.player.id === player.id ? opened : undefined}
        />
      ))}
      <div class="card panel">
        <Form action={words.find} look="" onSubmit={find}>
          <Field label={words.anyAccount} name="player" autocomplete="off" />
        </Form>
      </div>
      <Sanctioned states={data.sanctioned} onOpen={(player) => setOpened({ player })} />
      <section class="card panel" aria-labelledby="log">
        <h2 id="log">{words.log}</h2>
        {data.log.length === 0 && <p class="muted">{words.emptyLog}</p>}
        <Log entries={data.log} />
      </section>
    </main>
  );
}

/** The only way back to a guest, who cannot be found by name. */
function Sanctioned(props: { states: PlayerState[]; onOpen: (player: Player) => void }): VNode {
  const words = moderationTexts();
  return (
    <section class="card panel" aria-labelledby="sanctioned">
      <h2 id="sanctioned">{words.sanctioned}</h2>
      {props.states.length === 0 && <p class="muted">{words.nobodySanctioned}</p>}
      {props.states.map((state) => (
        <div key={state.player.id} class="sanctioned">
          <div>
            <PlayerLink player={state.player} />
            <p class="muted fine">{describeState(state)}</p>
          </div>
          <button
            type="button"
            class="button small"
            aria-label={words.openWhom(state.player.name)}
            onClick={() => props.onOpen(state.player)}
          >
            {words.open}
          </button>
        </div>
      ))}
    </section>
  );
}
