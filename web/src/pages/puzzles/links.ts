import type { PuzzleTheme } from "../../protocol";

export interface Wish {
  theme?: PuzzleTheme | undefined;
  /** Any puzzle but this one. */
  after?: number | undefined;
}

export function queryOf({ theme, after }: Wish): string {
  const parts = [theme && `theme=${theme}`, after && `after=${after}`].filter(Boolean);
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

/** The page that leads on to the puzzle that fits the player best. */
export function linkToNext(wish: Wish = {}): string {
  return `/puzzles/next${queryOf(wish)}`;
}
