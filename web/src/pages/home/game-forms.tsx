import type { ComponentChildren, VNode } from "preact";
import { armAlert } from "../../lobby/alert";
import { botOptions, inviteOptions } from "../../lobby/options";
import { inFlight, request } from "../../lobby/requests";
import { site } from "../../net/session";
import { OptionFields } from "./option-fields";

export function PlayBot(): VNode {
  const options = botOptions.value;
  const levels = site.value?.levels ?? [{ level: options.level, name: "…", description: "" }];
  return (
    <GameForm
      title="Play the computer"
      action="Play"
      note={levels.find(({ level }) => level === options.level)?.description}
      onSubmit={() => request({ type: "play_bot", ...botOptions.value })}
    >
      <label class="level">
        Level
        <select
          value={options.level}
          onChange={({ currentTarget }) => {
            botOptions.value = { ...options, level: Number(currentTarget.value) };
          }}
        >
          {levels.map(({ level, name }) => (
            <option key={level} value={level}>
              {level} · {name}
            </option>
          ))}
        </select>
      </label>
      <OptionFields options={botOptions} />
    </GameForm>
  );
}

export function PlayFriend(): VNode {
  return (
    <GameForm
      title="Play a friend"
      action="Get a link"
      note="Whoever accepts your link takes the other seat."
      onSubmit={() => {
        armAlert();
        request({ type: "create_invite", ...inviteOptions.value });
      }}
    >
      <OptionFields options={inviteOptions} />
    </GameForm>
  );
}

interface FormProps {
  title: string;
  action: string;
  note: string | undefined;
  onSubmit: () => void;
  children: ComponentChildren;
}

function GameForm({ title, action, note, onSubmit, children }: FormProps): VNode {
  return (
    <form
      class="card game-form"
      aria-label={title}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <h2>{title}</h2>
      <p class="muted">{note}</p>
      <div class="fields">
        {children}
        <button type="submit" class="button primary" disabled={inFlight.value !== null}>
          {action}
        </button>
      </div>
    </form>
  );
}
