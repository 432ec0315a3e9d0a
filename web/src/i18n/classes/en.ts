/** The teachers' and the pupils' pages in English. */

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export default {
  lead: "Give a list of names, and each child gets an account and a sign-in card. No mail addresses are needed, only you see their real names, and strangers cannot reach them.",
  newClass: "New class",
  className: "Class name",
  create: "Make the class",
  size: (pupils: number): string => count(pupils, "pupil"),
  online: (pupils: number): string => `${pupils} online`,
  goTo: "Open",
  results: "Results",

  add: {
    title: "Add pupils",
    names: "Names",
    hint: "One on each line, or paste them from a spreadsheet. Only you will see them.",
    action: "Make their accounts",
    choose: "Choose a file",
    orDrop: "Or drop a CSV or text file here.",
    working: "Making the accounts…",
    causes: {
      workbook:
        "That is a spreadsheet's own file. Save it as CSV, or copy the names and paste them here.",
      not_text: "That file is not a list of names. Use a CSV or text file.",
      columns:
        "It is not clear which column has the names. Put “Name” above it, or paste that column alone.",
      long_name: "One name has over 80 characters. Is each name on a line of its own?",
      empty: "There are no names in that list.",
    },
  },

  cards: {
    title: (cards: number): string => count(cards, "sign-in card"),
    nobodyNew: "Nobody new",
    shownOnce:
      "Print them now, because the passwords are not shown again. If a card is lost, you can make a new one.",
    skipped: (names: string[]): string =>
      `Skipped, because the class has these names already: ${names.join(", ")}. If two children share a name, add an initial.`,
    print: "Print",
    done: "Done",
    scanOrOpen: "Scan the code, or go to",
  },

  play: {
    title: "Play",
    pair: "Pair the class",
    pairMeans:
      "Pairing starts a game for everyone who is online and free. If one is left over, they play the gentlest bot.",
    nobodyFree: "Nobody is online and free just now.",
    watch: "Watch all boards",
    tournament: "Start a tournament",
  },

  boards: {
    title: "All boards",
    empty: "Nobody is playing just now. Games appear here as they start.",
    free: (names: string[]): string => `Online and free: ${names.join(", ")}`,
    more: (games: number): string => `There is no room for ${count(games, "other game")}.`,
  },

  progress: {
    title: "Pupils",
    table: "Progress",
    hint: "Press a name for a new password, or to correct it.",
    pupil: "Pupil",
    columns: {
      work: "Set work",
      games: "Games",
      wins: "Wins",
      lessons: "Lessons",
      puzzles: "Puzzles",
      bots: "Bot games",
      level: "Best bot beaten",
    },
    csv: "Download as CSV",
  },

  pupil: {
    account: "Plays as",
    realName: "Real name",
    correct: "Correct the name",
    reset: {
      action: "New password and card",
      means: "They are signed out, and their old card stops working.",
      confirm: "Make the new card",
    },
    release: {
      action: "Release from the class",
      means:
        "The account becomes an ordinary one: anyone can find it, challenge it and chat with it. Their real name is erased. This cannot be undone.",
      confirm: "Yes, release",
    },
    remove: {
      action: "Delete this pupil",
      means: "Their account and their progress are erased. This cannot be undone.",
      confirm: "Yes, delete",
    },
  },

  work: {
    title: "Set work",
    none: "Nothing is set. Pupils see what you set on their own page, with a tick for what they have done.",
    summary: (lessons: number, puzzles: number): string =>
      `${count(lessons, "lesson")} and ${count(puzzles, "puzzle")}`,
    choose: "Choose lessons and puzzles",
    chosen: (puzzles: number): string => (puzzles > 0 ? `${puzzles} chosen` : ""),
    set: "Set this work",
  },

  settings: {
    title: "Class settings",
    open: "Let them play people outside the class",
    openMeans:
      "Otherwise they play only each other, you and the bots. Their chat is always preset phrases.",
    rename: "Rename",
    save: "Save",
    reset: "New cards for all",
    resetMeans:
      "Every pupil is signed out and gets a new password. All the old cards stop working.",
    reallyReset: "Make the new cards",
    remove: "Delete the class",
    removeMeans: (name: string, pupils: number): string =>
      `This erases “${name}”, its tournaments, and ${count(pupils, "pupil account")} with all progress. It cannot be undone. To let someone keep their account, release them first.`,
    reallyRemove: "Yes, delete it all",
  },

  own: {
    youAre: (name: string): string => `You are ${name}.`,
    oldCard: "This card no longer works. Ask your teacher for a new one.",
    work: "Your work",
    noWork: "Your teacher has not set anything yet.",
    done: (done: number, total: number): string =>
      done === total ? "All done. Good work!" : `${done} of ${total} done`,
    puzzle: (number: number): string => `Puzzle ${number}`,
    classmates: "Classmates",
    online: (pupils: number): string => `${pupils} online.`,
  },
};
