/** The tools beside the board of a correspondence game, in English. */

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export default {
  confirm: {
    ask: (cell: string): string => `Play ${cell}?`,
    notSent: "It is not sent yet.",
    yes: "Confirm",
  },

  trial: {
    start: "Try moves",
    stop: "Back to game",
    title: "Trying moves",
    undo: "Undo",
    reset: "Reset",
    save: "Save line",
    saved: "Saved",
    play: (cell: string): string => `Play ${cell}`,
    playFirst: "Play",
    steps: {
      explore: "Nothing is sent, and only you see this.",
      earlier: "This is not the game's position. Reset returns to it.",
      playable: "It is your turn. Nothing is sent until you play.",
      theirs: "Place your opponent's move, then your answer.",
      answer: "Now place your answer.",
      savable: "Save it to have it played for you.",
      saved: "These answers will be played for you.",
      tooLong: "This line is too long to save.",
    },
    wentOn: (cells: string[]): string =>
      `The game went on with ${cells.join(", ")}. Reset shows it.`,
  },

  lines: {
    title: "Conditional moves",
    button: (lines: number): string => `Conditional${lines > 0 ? ` · ${lines}` : ""}`,
    means:
      "If your opponent plays a move that you have foreseen, your answer is played at once. Nobody else sees these lines.",
    none: "You have set none in this game.",
    step: (theirs: string, answer: string): string => `If ${theirs}, then ${answer}.`,
    add: "Add a line",
    remove: (line: string): string => `Remove: ${line}`,
    removeAll: "Remove all",
    saved: (replaced: number): string =>
      `Line saved.${replaced > 0 ? ` It replaces ${count(replaced, "line")} with another answer.` : ""}`,
    full: (most: number): string => `A game holds up to ${most} lines. Remove one first.`,
    fired: (theirs: string, answer: string): string =>
      `Your conditional move ${answer} answered ${theirs}.`,
  },
};
