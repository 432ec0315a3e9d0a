import "../../styles/prose.css";
import type { ComponentChildren, VNode } from "preact";
import { useTitle } from "../../shell/page";
import { Rich } from "../../shell/rich";
import { ExampleGame } from "./diagram";

interface Props {
  title: string;
  lead: string;
  sections: readonly { title: string; text: string }[];
  children?: ComponentChildren;
}

/** A page for reading. */
export function Article({ title, lead, sections, children }: Props): VNode {
  useTitle(title);
  return (
    <main class="prose">
      <h1>{title}</h1>
      <p class="lead">
        <Rich text={lead} />
      </p>
      <ExampleGame />
      {sections.map((section) => (
        <section key={section.title}>
          <h2>{section.title}</h2>
          <p>
            <Rich text={section.text} />
          </p>
        </section>
      ))}
      {children}
    </main>
  );
}
