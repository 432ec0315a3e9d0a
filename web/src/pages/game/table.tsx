import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cell } from "../../protocol";
import { languageTag, t } from "../../settings/language";
import { changeSettings, settings } from "../../settings/settings";
import { ChangingControls } from "../../shell/hold";
import { Icon } from "../../shell/icon";
import type { Cursor } from "./cursor";
import { MoveList } from "./move-list";
import { useStepNews } from "./news";

interface Props {
  title: string;
  moves: readonly Cell[];
  cursor: Cursor;
  over: boolean;
  status: ComponentChildren;
  actions: ComponentChildren;
  facts: ComponentChildren;
  chat?: ComponentChildren;
  /** Whether the chat has been opened, on a screen that has no room to show it always. */
  chatting?: boolean;
  /** One more class. */
  look?: string;
  /** The board and the two players. */
  children: ComponentChildren;
}

const narrow = matchMedia("(max-width: 389px)");
const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", () => {
  isNarrow.value = narrow.matches;
});

/** How any game is laid out. On a short phone the moves fold away, to leave the board its size. */
export function Table(props: Props): VNode {
  const { moves, cursor, over } = props;
  // Someone who opens a finished game has come to step through it.
  const [unfolded, setUnfolded] = useState(over);
  const { sound } = settings.value;
  useStepNews(moves, cursor.ply);
  const looks = [
    "game",
    !over && (isNarrow.value || languageTag() !== "en") && "status-above",
    !unfolded && "folded",
    props.chat && "with-chat",
    props.chatting && "chatting",
    props.look,
  ];
  return (
    <main class={looks.filter(Boolean).join(" ")}>
      <h1 class="visually-hidden">{props.title}</h1>
      {props.children}
      <div class={over ? "controls over" : "controls"}>
        {props.status}
        <ChangingControls class="actions">{props.actions}</ChangingControls>
        <button
          type="button"
          class="button tool fold"
          aria-expanded={unfolded}
          onClick={() => {
            // With the steppers folded away there would be no way back to the present.
            if (unfolded) cursor.goTo(moves.length);
            setUnfolded(!unfolded);
          }}
        >
          <Icon name="list" />
          {t().moves.title}
        </button>
      </div>
      <MoveList moves={moves} cursor={cursor} finished={over} />
      <p class="facts muted">
        {props.facts}
        <button
          type="button"
          class="icon-button"
          aria-label={t().settings.sound}
          title={t().settings.sound}
          aria-pressed={sound}
          onClick={() => changeSettings({ sound: !sound })}
        >
          <Icon name={sound ? "sound" : "muted"} />
        </button>
      </p>
      {props.chat}
    </main>
  );
}
