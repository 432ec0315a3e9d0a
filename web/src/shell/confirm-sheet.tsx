import type { ComponentChildren, VNode } from "preact";
import { Form } from "../account/form";
import { Sheet } from "../study/sheet";
import { hold } from "./hold";

export interface Confirmable {
  title: string;
  action: string;
  look?: string;
  run: (field: (name: string) => string) => Promise<unknown>;
  children: ComponentChildren;
}

/** Says what an action will do, and does it at a second press. A refusal is shown in place. */
export function ConfirmSheet(props: Confirmable & { onClose: () => void }): VNode {
  const { title, run, children, onClose, ...form } = props;
  return (
    <Sheet title={title} onClose={onClose}>
      <div ref={hold}>
        <Form {...form} onSubmit={(field) => run(field).then(() => void onClose())}>
          {children}
        </Form>
      </div>
    </Sheet>
  );
}
