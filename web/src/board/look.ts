/** How the player wants boards drawn. */

import type { Settings } from "../settings/settings";
import { type Layout, layOut, type Orientation } from "./geometry";
import type { Scene } from "./scene";

export type Look = Pick<Settings, "orientation" | "rings" | "dots">;

/** Where the player has not chosen an orientation, a page can, with `--orientation` in its style. */
export function layoutIn(box: Element, scene: Scene, { orientation }: Look): Layout {
  const { width, height } = box.getBoundingClientRect();
  const ofPage = getComputedStyle(box).getPropertyValue("--orientation").trim() as Orientation;
  const chosen = orientation === "auto" ? ofPage || "auto" : orientation;
  return layOut(scene.size, width, height, scene.coordinates, chosen);
}
