/** Turns any colour into an accent that can be read in both themes. Colours are `#rrggbb`. */

/** WCAG's ratio for ordinary text. */
const READABLE = 4.5;
const STEPS = 100;

/** From styles/tokens.css. Of the backgrounds, `sunken` is the nearest to the text. */
const THEMES = {
  light: { surface: "#fffdf9", sunken: "#ece5d7", towards: "#000000", wash: 0.12 },
  dark: { surface: "#242220", sunken: "#35322d", towards: "#ffffff", wash: 0.12 },
};

export type Theme = keyof typeof THEMES;

function channels(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, at) => value + ((target[at] ?? 0) - value) * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour is changed as little as will do. The wash is the tint behind chips and tiles. */
export function fitAccent(color: string, theme: Theme): { accent: string; wash: string } {
  const { surface, sunken, towards, wash: tint } = THEMES[theme];
  for (let step = 0; ; step++) {
    const accent = mix(color, towards, step / STEPS);
    const wash = mix(surface, accent, tint);
    const isReadable = [sunken, wash].every((behind) => contrast(accent, behind) >= READABLE);
    if (isReadable || step === STEPS) return { accent, wash };
  }
}

/** An empty colour brings back the site's own. The content security policy allows only the CSSOM. */
export function paintAccent(color: string): void {
  const set = (name: string, value: string): void =>
    document.documentElement.style.setProperty(name, color && value);
  for (const theme of ["light", "dark"] as const) {
    const { accent, wash } = fitAccent(color || "#000000", theme);
    set(`--${theme}-accent`, accent);
    set(`--${theme}-wash`, wash);
    set(`--${theme}-glow`, `${accent}59`);
  }
  set("--dark-on-accent", "#181715");
}
