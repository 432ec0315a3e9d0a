import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../settings/language";
import { Icon, type IconName } from "../../shell/icon";

export interface ToolProps {
  /** With an icon, a phone shows the button small, with its text beneath. */
  icon?: IconName;
  look?: string;
  disabled?: boolean;
  onClick: () => void;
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

interface AskProps {
  icon: IconName;
  text: string;
  /** The button that does it. */
  confirm: VNode;
  /** The buttons that stand beside it until it is pressed. */
  children: ComponentChildren;
}

/** A button that gives up the game, and so asks first. */
export function AskFirst({ icon, text, confirm, children }: AskProps): VNode {
  const [asking, setAsking] = useState(false);
  const playOn = useRef<HTMLButtonElement>(null);
  // The pressed button is gone, so the keyboard goes to the harmless answer.
  useLayoutEffect(() => playOn.current?.focus(), [asking]);
  if (!asking) {
    return (
      <>
        {children}
        <Tool icon={icon} onClick={() => setAsking(true)}>
          {text}
        </Tool>
      </>
    );
  }
  return (
    <>
      {confirm}
      <button ref={playOn} type="button" class="button" onClick={() => setAsking(false)}>
        {t().actions.playOn}
      </button>
    </>
  );
}
