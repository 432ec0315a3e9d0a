import type { VNode } from "preact";
import { t } from "../settings/language";
import { Article } from "./rules/article";

export function AboutPage(): VNode {
  return <Article {...t().about} />;
}
