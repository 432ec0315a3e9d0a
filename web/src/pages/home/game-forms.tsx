import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { botOptions, inviteOptions, invitePosition } from "../../lobby/options";
import { inFlight, request } from "../../lobby/requests";
import { site } from "../../net/session";
import { t, translateLevel } from "../../settings/language";
import { partOnDemand } from "../../shell/on-demand";
import { Rich } from "../../shell/rich";
import { OptionFields } from "./option-fields";

const Handicap = partOnDemand(async () => (await import("./handicap")).Handicap);

export function PlayBot(): VNode {
  const options = botOptions.value;
  const offered = site.value?.levels ?? [{ level: options.level, name: "…", description: "" }];
  const levels = offered.map((level) => ({ ...level, ...translateLevel(level.level) }));
  return (
    <GameForm
      title={t().home.playBot}
      action={t().home.play}
      note={levels.find(({ level }) => level === options.level)?.description}
      onSubmit={() => request({ type: "play_bot", ...botOptions.value })}
    >
      <label class="level">
        {t().home.level}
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
  const [unfolded, setUnfolded] = useState(false);
  return (
    <GameForm
      title={t().home.playFriend}
      action={t().home.getLink}
      note={<Rich text={t().home.friendNote} />}
      onSubmit={() =>
        request({ type: "create_invite", ...inviteOptions.value, position: invitePosition.value })
      }
      more={
        <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
          <summary class="muted fine">{t().home.fromPosition}</summary>
          {unfolded && <Handicap />}
        </details>
      }
    >
      <OptionFields options={inviteOptions} />
    </GameForm>
  );
}

interface FormProps {
  title: string;
  action: string;
  note: ComponentChildren;
  onSubmit: () => void;
  more?: ComponentChildren;
  children: ComponentChildren;
}

function GameForm({ title, action, note, onSubmit, more, children }: FormProps): VNode {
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
      {more}
    </form>
  );
}
