/** Reviews, the study board, exports and puzzles in English. */

import type { Color } from "../../protocol";

const COLOR = { black: "Black", white: "White" };

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export default {
  review: {
    title: "Review",
    chart: "Winning chances",
    moment: "This move",
    working: (percent: number): string => `The engine is reviewing the game: ${percent}%`,
    queued: (place: number): string =>
      `The engine is reviewing other games. Yours is ${place === 1 ? "next" : `number ${place} in the queue`}.`,
    move: (move: number): string => (move === 0 ? "The start" : `Move ${move}`),
    turningPoint: "Turning point",
    lost: "Where it was lost",
    costliest: "Costliest move",
    noMistakes: "No single move turned this game.",
    noMoves: "No move was played in this game.",
    tryAgain: (color: Color): string => `Try again as ${COLOR[color]}`,
    playOn: (color: Color): string => `Play on as ${COLOR[color]}`,
    toGame: "Go to the game",
    notOver: "This game is still going",
    comeBack: "It can be reviewed as soon as it ends.",
  },

  study: {
    title: "Study",
    shown: { engine: "Engine", connections: "Connections", numbers: "Numbers" },
    thinking: "Thinking…",
    chance: (color: Color, percent: number): string => `${COLOR[color]} ${percent}% to win`,
    proven: (color: Color): string => `${COLOR[color]} wins`,
    noLinks: "There are no bridges or edge templates yet.",
    linksHold: (links: number): string =>
      `${count(links, "link")} that cannot be cut, with the cells that each needs.`,
    decided: (color: Color): string =>
      `${COLOR[color]} cannot be stopped: every attack in the shaded cells has an answer.`,
    decidedBy: (color: Color, cell: string): string =>
      `${COLOR[color]} wins by playing ${cell}, and needs only the shaded cells.`,
    kinds: { bridge: "bridge", edge_template: "edge template", connection: "connection" },
    edgeNames: { top: "the top", bottom: "the bottom", left: "the left", right: "the right" },
    link: (color: Color, kind: string, from: string, to: string, cells: string): string =>
      `${COLOR[color]}'s ${kind} from ${from} to ${to} needs ${cells}.`,
    empty:
      "Play on the board, or paste or drop a game. ← and → step through the moves, and ↑ and ↓ change variation.",
    variation: "Variation",
    setup: "Setup",
    actions: {
      "swap-pieces": "swap",
      "swap-sides": "swap sides",
      pass: "pass",
      resign: "resign",
      forfeit: "forfeit",
    },
    promote: "Make main line",
    remove: "Delete from here",
    undo: "Undo",
    board: "Board",
    pressing: "A press on the board",
    tools: { play: "Play", black: "+ Black", white: "+ White", erase: "Erase" },
    changeTurn: "Change who moves next",
    size: "Size",
    clear: "Clear",
    badLink: (part: string): string => `This link is damaged at "${part}", so it was not opened.`,
  },

  records: {
    import: "Import",
    export: "Export",
    paste: "Paste a game",
    formats: "SGF, Little Golem, a link from this site, HexWorld or trmph, or a list of moves.",
    open: "Open",
    chooseFile: "Choose a file",
    drop: "Drop a game to open it",
    tooLarge: "A record can be at most 1 MB.",
    imported: (stones: number): string => `Opened a record with ${count(stones, "move")}.`,
    about: "About this record",
    void: "No result",
    whichGame: (games: number): string => `Game, of ${games} in this file`,
    downloadSgf: "Download SGF",
    downloadPng: "Download picture",
    studyLink: "Link to this position",
    hexworld: "HexWorld link",
    moveList: "Move list",
    sgfOnly: "HexWorld links and move lists cannot hold setup stones or moves out of turn.",
  },

  puzzles: {
    title: "Puzzles",
    lead: "Find the moves that force a win. Each puzzle is chosen to fit you.",
    yourRating: (rating: number): string => `Your puzzle rating: ${rating}`,
    noRating: "Your first puzzle gives you a rating.",
    difficulty: (rating: number): string => `Difficulty: ${rating}`,
    today: "Today",
    streak: (days: number): string =>
      `Your streak: ${count(days, "day")}. Solve either one each day to keep it.`,
    noStreak: "Solve either one to start a streak.",
    easyDaily: "Easy daily puzzle",
    own: "Wins that you missed",
    fromYourGame: "From your game",
    missedWin: (move: number): string => `From your game, at move ${move}`,
    comingBack: (puzzles: number): string =>
      `${count(puzzles, "puzzle")} will come back on a later day.`,
    toReview: "See the game's review",
    byTheme: "Practise a theme",
    themes: {
      bridge: "Bridges",
      edge: "Edge templates",
      ladder: "Ladders and escapes",
      double_threat: "Double threats",
      block: "Blocking at a distance",
    },
    fullSize: (puzzles: number): string => `All ${puzzles} puzzles on the full board`,
    small: "Small boards, by theme",
    noMoreSmall: "No other puzzle of this theme was found.",
    area: "One of the marked cells wins.",
    ratedAtFirst: "A hint or a slip lowers your puzzle rating.",
    showCell: "Show the cell",
    grades: ["Beginner", "Easy", "Medium", "Hard", "Expert"],
    states: { new: "New", tried: "Tried", solved: "Solved", perfect: "Solved at the first try" },
    progress: (solved: number, all: number): string => `${solved} of ${all} solved`,
    daily: "Daily puzzle",
    solveIt: "Solve it",
    start: "Start",
    goOn: "Continue",
    all: "All puzzles",
    notFound: "Puzzle not found",
    toWin: (color: Color): string => `${COLOR[color]} to play and win`,
    keepGoing: "Right. Keep going",
    hint: (cell: string): string => `${cell} wins.`,
    wrong: (cell: string): string => `${cell} does not win`,
    refuted: (color: Color, cell: string): string => `${COLOR[color]} answers ${cell}, and wins.`,
    retry: "Try again",
    solved: "Solved",
    why: "Your links reach both edges, and none can be cut.",
    next: "Next puzzle",
    skip: "Skip",
    study: "Open on the study board",
  },
};
