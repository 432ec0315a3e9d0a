/** How the player wants boards drawn. */

import type { Settings } from "../settings/settings";
import { type Layout, layOut, type Orientation } from "./geometry";
import type { Scene } from "./scene";

export type Look = Pick<Settings, "orientation" | "rings" | "dots">;

/** A page can ask for "flat" or "upright", with `--orientation` in its style. The player's choice wins. */
export function orientationOf(chosen: Look["orientation"], ofPage: string): Orientation {
  if (ofPage !== "flat" && ofPage !== "upright") return chosen;
  return ({ auto: ofPage, flat: "flat", diamond: `${ofPage} diamond` } as const)[chosen];
}

export function layoutIn(box: Element, scene: Scene, { orientation }: Look): Layout {
  const { width, height } = box.getBoundingClientRect();
  const ofPage = getComputedStyle(box).getPropertyValue("--orientation").trim();
  return layOut(scene.size, width, height, scene.coordinates, orientationOf(orientation, ofPage));
}
