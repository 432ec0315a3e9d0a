import type { ComponentChildren, VNode } from "preact";
import { Form } from "../../account/form";
import { hold } from "../../shell/hold";
import { Sheet } from "../../study/sheet";
import type { View } from "./view";

interface Props {
  view: View;
  title: string;
  action: string;
  look?: string;
  run: () => Promise<unknown>;
  children: ComponentChildren;
}

/** Says what an action will do, and does it at a second press. A refusal is shown in place. */
export function ActionSheet({ view, title, run, children, ...form }: Props): VNode {
  const close = (): undefined => void view.show(null);
  return (
    <Sheet title={title} onClose={close}>
      <div ref={hold}>
        <Form {...form} onSubmit={() => run().then(close)}>
          {children}
        </Form>
      </div>
    </Sheet>
  );
}
