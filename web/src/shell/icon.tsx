import type { VNode } from "preact";

/** Strokes in a 16×16 box. */
const PATHS = {
  first: "M4 3v10M12 3 7 8l5 5",
  previous: "M10.5 3l-5 5 5 5",
  next: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  close: "m4 4 8 8m0-8-8 8",
  check: "m3 8.5 3.5 3.5L13 4.5",
  menu: "M2 4h12M2 8h12M2 12h12",
  list: "M6 4h8M6 8h8M6 12h8M2.5 4h.01M2.5 8h.01M2.5 12h.01",
  settings:
    "M2 4.5h6.5m3.5 0h2M2 11.5h2m3.5 0H14M10.25 2.7a1.8 1.8 0 1 0 .01 0M5.75 9.7a1.8 1.8 0 1 0 .01 0",
  undo: "M5.5 3 2.5 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7",
  time: "M8 5.5V9l2 1.5M6.5 1.5h3M8 3.5a5.5 5.5 0 1 0 .01 0",
  hint: "M6.5 14h3M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5z",
  chat: "M2.5 3h11v8H7.5l-3 2.5V11h-2z",
  bell: "M2.5 11.5h11L12 9.5V6a4 4 0 0 0-8 0v3.5zM6.5 14h3",
  edit: "m2.5 13.5.7-3.2L11 2.5 13.5 5l-7.8 7.8z",
  trophy:
    "M4.5 2.5h7V6a3.5 3.5 0 0 1-7 0zM8 9.5v4m-3 0h6M4.5 4H2q0 3.5 3 3.5M11.5 4H14q0 3.5-3 3.5",
  key: "M5 8a3 3 0 1 0 .01 0M7.2 8.8 13.5 2.5M11 5l2 2",
  flag: "M3.5 14V2.5h9L10.5 6l2 3.5h-9",
  sound: "M2 6v4h2.5L8 13V3L4.5 6zM10.7 6a3 3 0 0 1 0 4M12.7 4a6 6 0 0 1 0 8",
  muted: "M2 6v4h2.5L8 13V3L4.5 6zM11 6.2l3.6 3.6m0-3.6L11 9.8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
