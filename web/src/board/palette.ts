import type { Color } from "../protocol";
import type { Tone } from "./scene";

/** Pairs run from the lit side to the shaded one. */
type Shading = readonly [string, string];

export interface Palette {
  surround: Shading;
  cell: Shading;
  grid: string;
  /** The grid's width, in spacings. */
  gridWidth: number;
  grain: string | null;
  /** From the outside in. A bevel keeps an edge from looking like a gap that the page shows through. */
  edge: Record<Color, readonly string[]>;
  stone: Record<Color, Shading>;
  outline: Record<Color, string> | null;
  /** Text on an edge, on a stone or on an empty cell. */
  inkOn: Record<Color | "cell", string>;
  tone: Record<Tone, string>;
  last: string;
  path: string;
  mark: string;
  markInk: string;
  /** The ring round a previewed stone or a premove. */
  aim: string;
}

export const WOOD: Palette = {
  surround: ["#cf9c58", "#b07a3c"],
  cell: ["#f0d29c", "#dfb26d"],
  grid: "#a9803f",
  gridWidth: 1 / 40,
  grain: "#8a5a1a0d",
  edge: {
    black: ["#000000", "#6b6862", "#4d4a46", "#383633", "#2b2a28"],
    white: ["#7d5a28", "#ffffff"],
  },
  stone: { black: ["#55534f", "#0f0e0d"], white: ["#ffffff", "#d9d4d0"] },
  outline: null,
  inkOn: { black: "#e4ddd0", white: "#4a443b", cell: "#33260f" },
  tone: { good: "#0f9d7c", bad: "#d6401f", black: "#242220", white: "#ffffff" },
  last: "#ea5a32",
  path: "#22b391",
  mark: "#8fd6bf",
  markInk: "#0c4538",
  aim: "#0b6b57",
};

/** The cells are a mid-tone, at least 4:1 from both stones, and no cue rests on red against green. */
export const CONTRAST: Palette = {
  surround: ["#5b7ca3", "#5b7ca3"],
  cell: ["#5b7ca3", "#5b7ca3"],
  grid: "#000000",
  gridWidth: 1 / 22,
  grain: null,
  edge: { black: ["#ffffff", "#000000"], white: ["#000000", "#ffffff"] },
  stone: { black: ["#000000", "#000000"], white: ["#ffffff", "#ffffff"] },
  outline: { black: "#ffffff", white: "#000000" },
  inkOn: { black: "#ffffff", white: "#000000", cell: "#000000" },
  tone: { good: "#ffe14d", bad: "#ff7ad9", black: "#000000", white: "#ffffff" },
  last: "#ff5a00",
  path: "#ff5a00",
  mark: "#ffe14d",
  markInk: "#000000",
  aim: "#ffe14d",
};
