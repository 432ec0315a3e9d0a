import type { VNode } from "preact";
import { prose } from "../../settings/prose";
import { Rich } from "../../shell/rich";
import { Article } from "./article";
import { Guide } from "./guide";

export function RulesPage(): VNode {
  const words = prose().rules;
  return (
    <Article {...words}>
      <h2>{words.rulingsTitle}</h2>
      <ul>
        {words.rulings.map((text) => (
          <li key={text}>
            <Rich text={text} />
          </li>
        ))}
      </ul>
      <h2 id="guide">{prose().guide.title}</h2>
      <Guide />
    </Article>
  );
}
