import type { CorrespondenceRating } from "../protocol";

const PROVISIONAL_GAMES = 20;

/** Like the rating for live games, it ends in a question mark at first. */
export function formatCorrespondenceRating({ rating, games }: CorrespondenceRating): string {
  return `${rating}${games < PROVISIONAL_GAMES ? "?" : ""}`;
}
