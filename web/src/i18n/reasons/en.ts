/** A review's questions and reasons in English. No sentence claims more than docs/study.md says is proven. */

import type { ReasonKind } from "../../protocol";

/** A player's name, or null for the reader. */
export type Who = string | null;

export interface Facts {
  /** Who made the mistake. */
  mover: Who;
  other: Who;
  played: string;
  key: string;
  cells: string[];
  stones: string[];
}

const name = (who: Who): string => who ?? "you";
const whose = (who: Who): string => (who === null ? "your" : `${who}'s`);
const anyOf = (cells: string[]): string => cells.join(", ").replace(/, (\w+)$/, " or $1");

const reasons: Record<ReasonKind, (facts: Facts) => string> = {
  bridge: ({ mover, key, cells }) =>
    `The stone on ${cells.find((cell) => cell !== key)} attacked ${whose(mover)} bridge, and ${key} would have saved it.`,
  dead: ({ key }) => `The cell ${key} was dead: a stone there could not change who wins.`,
  ladder: ({ mover, other, key }) =>
    `With ${key} ${name(mover)} pushed a ladder along the edge, and now ${name(other)} can force a win.`,
  threat: ({ other, cells }) =>
    `Only ${anyOf(cells)} could have stopped ${whose(other)} threat to win.`,
  win: ({ mover, key }) => `With ${key}, ${name(mover)} could have forced a win.`,
  edge: ({ mover, key, stones }) =>
    `Playing ${key} would have linked ${whose(mover)} stone on ${stones[0]} safely to the edge.`,
  link: ({ mover, key, stones }) =>
    `Playing ${key} would have safely linked ${whose(mover)} stones on ${stones.join(" and ")}.`,
  loss: ({ other, played, key }) =>
    `After ${played}, ${name(other)} can force a win, starting at ${key}.`,
  their_edge: ({ other, played, key, stones }) =>
    `After ${played}, ${name(other)} can play ${key} and link the stone on ${stones[0]} safely to the edge.`,
  their_link: ({ other, played, key, stones }) =>
    `After ${played}, ${name(other)} can play ${key} and safely link the stones on ${stones.join(" and ")}.`,
};

export default {
  reasons,
  judgement: (better: string): string =>
    `The engine prefers ${better}. That is only its judgement: it has no simple reason to show.`,
  ask: "Can you find the better move?",
  youPlayed: (cell: string): string => `You played ${cell}. Choose another cell.`,
  missed: (cell: string): string => `The engine did not choose ${cell}. Try another cell.`,
  showMe: "Show me",
  found: (cell: string): string => `Yes, ${cell}!`,
  cost: (mover: Who, cell: string, from: number, to: number): string =>
    `With ${cell}, ${whose(mover)} chances of winning fell from ${from}% to ${to}%.`,
  chances: (who: Who, percent: number): string =>
    `Here ${whose(who)} chances of winning are ${percent}%.`,
  best: (who: Who, cell: string): string => `The engine's move for ${name(who)} is ${cell}.`,
  legend: {
    played: (cell: string): string => `Played: ${cell}`,
    better: (cell: string): string => `Better: ${cell}`,
    reply: (cell: string): string => `The reply: ${cell}`,
    needed: "Room that the connection needs",
  },
  neverAhead: (who: Who): string =>
    `${who === null ? "You were" : `${who} was`} never ahead in this game.`,
  slipped: (who: Who): string => `No one move lost the game: ${whose(who)} lead slipped away.`,
  notBehind: (who: Who): string =>
    `${who === null ? "You were" : `${who} was`} not behind when the game ended.`,
  chartKey: "The dark area is Black's chances of winning, and the light area White's.",
  nextMistake: "Next mistake",
  puzzles: "Puzzles from this game",
  puzzlesMean: "You had a forced win in this game. Can you play it out?",
  puzzle: (move: number): string => `Win from move ${move}`,
};
