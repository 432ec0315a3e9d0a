import type { VNode } from "preact";
import { t } from "../../settings/language";
import { Rich } from "../../shell/rich";
import { Article } from "./article";
import { Guide } from "./guide";

export function RulesPage(): VNode {
  const words = t().rules;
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
      <h2 id="guide">{t().guide.title}</h2>
      <Guide />
    </Article>
  );
}
