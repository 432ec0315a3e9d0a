import type { VNode } from "preact";
import { prose } from "../settings/prose";
import { Article } from "./rules/article";

export function AboutPage(): VNode {
  return <Article {...prose().about} />;
}
