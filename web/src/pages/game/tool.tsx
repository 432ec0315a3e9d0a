import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { connection } from "../../net/session";
import type { ClientMessage } from "../../protocol";
import { t } from "../../settings/language";
import { hold } from "../../shell/hold";
import { Icon, type IconName } from "../../shell/icon";

interface ToolProps {
  /** With an icon, a phone shows the button small, with its text beneath. */
  icon?: IconName | undefined;
  look?: string;
  title?: string;
  disabled?: boolean;
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

/** A button beside the board. */
export function Tool({ icon, look = "", children, ...button }: ToolProps): VNode {
  return (
    <button type="button" class={`button ${icon ? "tool" : look}`} {...button}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** The messages for which a second press means a second time. */
const REPEATABLE: ClientMessage["type"][] = ["undo", "hint", "give_time"];

/** One that sends a message. */
export function Send(props: Omit<ToolProps, "onClick"> & { message: ClientMessage }): VNode {
  const { message, disabled, ...tool } = props;
  return (
    <Tool
      {...tool}
      disabled={disabled || connection.state.value !== "open"}
      onClick={({ currentTarget }) => {
        if (!REPEATABLE.includes(message.type)) hold(currentTarget as Element);
        connection.send(message);
      }}
    />
  );
}

interface AskProps {
  icon: IconName;
  text: string;
  /** The text of the button that does it. */
  confirm: string;
  onConfirm: () => void;
  /** The buttons that stand beside it until it is pressed. */
  children: ComponentChildren;
}

/** A button that gives up the game, and so asks first. */
export function AskFirst({ icon, text, confirm, onConfirm, children }: AskProps): VNode {
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (!asking) return undefined;
    const onKey = ({ key }: KeyboardEvent): unknown => key === "Escape" && setAsking(false);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [asking]);
  function answerYes(): void {
    setAsking(false);
    onConfirm();
  }
  const yes = (
    <Tool look="danger" onClick={answerYes}>
      {confirm}
    </Tool>
  );
  return (
    <>
      {asking ? yes : children}
      {/* One element in both states, so that the keyboard stays on the harmless answer. */}
      <button
        type="button"
        class={asking ? "button" : "button tool"}
        onClick={() => setAsking(!asking)}
      >
        {!asking && <Icon name={icon} />}
        {asking ? t().actions.playOn : text}
      </button>
    </>
  );
}
