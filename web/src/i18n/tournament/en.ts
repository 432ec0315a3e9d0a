/** Tournaments in English. */

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** The names of the current round and the next, and the starting time. */
export interface PhaseFacts {
  round: string;
  next: string;
  start: string;
}

export interface OwnFacts {
  opponent: string;
  color: string;
  knockout: boolean;
  place: number;
  entrants: number;
}

export default {
  formats: { swiss: "Swiss", round_robin: "Round robin", knockout: "Knockout", arena: "Arena" },
  formatHints: {
    swiss: "A few rounds, each against someone new with a similar score.",
    round_robin: "Everyone plays everyone, so it suits a small group.",
    knockout: "Winners go through to the next round, until one is left.",
    arena: "For a set time, you get a new opponent as soon as you finish.",
  },
  players: (players: number): string => count(players, "player"),
  points: (points: number): string => count(points, "point"),
  place: (place: number): string => `Place ${place}`,
  placeOf: (place: number, entrants: number): string => `Place ${place} of ${entrants}`,
  round: (round: number): string => `Round ${round}`,
  roundOf: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  lastRounds: ["Final", "Semi-finals", "Quarter-finals"],
  allAtOnce: "All your games are under way at once.",
  allRounds: "All rounds",
  opening: (cell: string): string => `Black's first stone is drawn: ${cell}.`,
  bye: "Bye",
  status: "Status",
  notFound: "Tournament not found",
  seeAll: "See all tournaments",
  back: "Back to tournament",
  successor: "Next week's tournament",
  podium: "Podium",
  andMore: (players: number): string => `and ${players} more`,
  profile: "Profile",
  trophies: "Trophies",
  streakMeans: "Your next win counts double",
  latestGames: "The latest games. For all of a player's, press their name in the standings.",
  marks:
    "1 won · 0 lost · + won by forfeit · − forfeited · … not decided. The points include byes.",
  noChat: "No messages yet.",

  list: {
    organise: "Organise",
    empty: "No tournament is planned. Setting one up for your club takes a minute.",
    running: "Under way",
    next: "Coming up",
    finished: "Finished",
    weekly: "Weekly",
    byLink: "By link",
  },

  form: {
    title: "Organise a tournament",
    needsAccount: "An organiser needs an account. A name and a password are all it takes.",
    fields: {
      name: "Name",
      format: "Format",
      clock: "Clock",
      ranked: "Ranked",
      starts_at_ms: "Start",
      rounds: "Rounds",
      minutes: "Length",
      double: "Double rounds",
      drawn_opening: "Drawn first stone",
      pause_seconds: "Pause between rounds",
      grace_seconds: "Time to come to a game",
      public: "Public",
      guests: "Guests can join",
      weekly: "Every week",
    },
    hints: {
      ranked: "Games change ratings, and players need an account.",
      double: "Opponents play twice, once with each colour, so both get Black's advantage.",
      drawn_opening: "Black's first stone is drawn from openings that give both an even chance.",
      grace_seconds: "A player who makes no first move in this time forfeits the game.",
      public: "It is listed and earns trophies. Otherwise only its link leads to it.",
      guests: "Players need no account.",
      weekly: "It repeats each week at the same local time.",
    },
    example: "Friday evening",
    liveClock: "Minutes for each player + seconds added for each move.",
    byDays: "The time for each move. Players need not be online together.",
    byHand: "When I press Start",
    atATime: "At a set time",
    dateAndTime: "Date and time",
    more: "More options",
    automatic: "To suit the number of players",
    pauseInArena: "Pause between games",
    notRanked: "Not in a ranked tournament.",
    needsLiveClock: "Not with days a move.",
    needsTime: "Set a starting time first.",
    create: "Create tournament",
    badStart: "Choose a start between now and two years from now.",
    outOfRange: (field: string, least: number, most: number): string =>
      `“${field}” can be ${least} to ${most}.`,
    check: (field: string): string => `Check “${field}”, and try again.`,
  },

  /** A headline, which a countdown may follow, and a line more. */
  phases: ({ round, next, start }: PhaseFacts) => ({
    by_hand: ["Open for entries", "It begins when the organiser starts it."],
    scheduled: ["Starts in", start],
    start_held: ["The start is on hold", "It begins when the organiser is ready."],
    too_few: [
      "Waiting for players",
      "It is cancelled unless two have joined 15 minutes after its time.",
    ],
    starting: ["Starting…", ""],
    playing: [round, "Games are under way."],
    playing_held: [round, "Games are under way. The next round is on hold."],
    pause: [`${next} in`, ""],
    pause_held: [`${next} on hold`, "It begins when the organiser is ready."],
    arena: ["Ends in", ""],
    arena_held: ["Ends in", "The organiser has put new games on hold."],
    last_games: ["Time is up", "The games under way still count."],
    finished: ["Finished", start],
    ended_early: ["Finished early", "No further round could be paired under the Swiss rules."],
    cancelled: ["Cancelled", "It was called off, and nobody gets a place."],
  }),

  situations: ({ opponent, color, knockout, place, entrants }: OwnFacts) => ({
    entered: "You are in. Have this site open at the start, and it takes you to your game.",
    removed: "You were removed. Only the organiser can let you back in.",
    absent: "You missed a game, so you are marked absent. You are not paired until you come back.",
    withdrawn: "You have withdrawn. You can still come back.",
    paused: "You are taking a break, and are not paired until you come back.",
    play: `You play ${color} against ${opponent}.`,
    wooden_board: `You play ${color} against ${opponent} on a wooden board. Tell the organiser who wins.`,
    game_waits: `You play ${color} against ${opponent}, as soon as neither of you is in another game.`,
    next_leg: `Your next game against ${opponent} starts in a moment. You play ${color}.`,
    late: "You are in, and will be paired in the next round.",
    too_late: "The last round has been paired, so there is no further game for you.",
    seeking: "Waiting for an opponent. Keep this site open to be paired.",
    knocked_out: "You are out of the knockout. Thank you for playing.",
    bye: knockout
      ? "You have a bye, and go through to the next round."
      : "You have a bye: no game this round, and a free point.",
    free_round: "You have a bye: no game this round.",
    won: `You won against ${opponent}.`,
    lost: `You lost to ${opponent}.`,
    won_by_forfeit: `${opponent} did not play, so you won by forfeit.`,
    lost_by_forfeit: `You forfeited your game against ${opponent}.`,
    nobody_scored: `Nobody scored in your game against ${opponent}.`,
    placed: `You finished in place ${place} of ${entrants}.`,
  }),

  /** The situations that a player must not miss, in a few words. */
  alerts: {
    absent: "Game forfeited: you are marked absent",
    removed: "You were removed",
    wooden_board: "Play on a wooden board",
  },

  entry: {
    join: "Join",
    signUp: "Sign up to join",
    signIn: "Sign in first",
    play: "Go to your game",
    playAll: "Go to your games",
    withdraw: "Withdraw",
    pause: "Take a break",
    comeBack: "Come back",
    reallyWithdraw: "Yes, withdraw",
    withdrawUnpaired:
      "A game that has started goes on. You are not paired again unless you come back.",
    withdrawForfeits:
      "A game that has started goes on. You forfeit each further game, unless you come back in time.",
    late: {
      swiss: "You can still join, with no points for the rounds that you missed.",
      arena: "You can join and take a break at any time.",
      round_robin: "Entries closed when it started.",
      knockout: "Entries closed when it started.",
    },
  },

  tabs: {
    title: "Players and results",
    players: "Players",
    standings: "Standings",
    pairings: "Pairings",
    crossTable: "Cross-table",
    bracket: "Bracket",
  },

  pager: {
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    pages: { previous: "Previous page", next: "Next page" },
    rounds: { previous: "Previous round", next: "Next round" },
  },

  standings: {
    nobody: "Nobody has joined yet.",
    seed: "Seed",
    points: "Points",
    buchholz: "BH",
    sonnebornBerger: "SB",
    tieBreaks:
      "Ties are broken by the points of a player's opponents (BH, Buchholz), then of those they beat (SB, Sonneborn-Berger).",
  },

  tags: {
    absent: "absent",
    withdrawn: "withdrawn",
    paused: "on a break",
    removed: "removed",
    streak: "streak ×2",
  },

  statusMeans: {
    absent: "They missed a game, and are not paired until they come back.",
    paused: "They have stepped out, and can come back.",
    removed: "They were removed. Only the organiser can let them back in.",
  },

  remarks: {
    bye: { swiss: "Bye, 1 point", round_robin: "Bye", knockout: "Bye, goes through", arena: "Bye" },
    forfeit: "By forfeit",
    neitherCame: "Neither player came",
    woodenBoard: "On a wooden board",
    entered: "Entered by the organiser",
    decider: "Deciding game",
    notPlayed: "Not played",
    nextLeg: "After their previous game",
    waits: "Waits for a player in another game",
  },

  organiser: {
    title: "Organiser",
    beforeStart: "To play yourself, join as anyone else does. Press a name to remove a player.",
    whileRunning:
      "For a result or a wooden board, press the pencil under Pairings. Press a name in the standings to remove or readmit a player.",
    edit: "Edit",
    save: "Save",
    start: "Start now",
    startWith: (players: number): string => `Start with ${count(players, "player")}`,
    staysOpen: "The first games start at once. Latecomers can still join.",
    closes: "The first games start at once, and nobody can join after that.",
    notEntered: "You have not joined, so you will not play.",
    nextRound: "Start next round now",
    hold: "Hold next round",
    holdStart: "Hold the start",
    holdArena: "Hold new games",
    release: "End the hold",
    addBot: "Add a bot",
    add: "Add",
    botMeans: "One bot can take part, to even the numbers. Games against it change no rating.",
    cancel: "Cancel tournament",
    reallyCancel: "Yes, cancel it",
    cancelMeans: "It ends with no places, and its players are told. This cannot be undone.",
    endsSeries: "It will no longer repeat each week.",
    remove: "Remove",
    reallyRemove: "Yes, remove",
    removeMeans: "They forfeit any game under way, and only you can let them back in.",
    readmit: "Let back in",
    readmitMeans: "They are paired again. A game that they forfeited stays lost.",
  },

  result: {
    title: "Result",
    of: (black: string, white: string): string => `Result of ${black} against ${white}`,
    wins: (name: string): string => `${name} wins`,
    nobody: "Nobody scores",
    woodenBoard: "Play on a wooden board",
    woodenBoardMeans: "The round waits until you enter its result here.",
    callsOff: "This calls off their game on the site.",
    rankedGoesOn:
      "If both have moved, their game on the site goes on, and is rated by its own result.",
    shown: "Everyone sees the change on this page. It changes no rating.",
    choose: "Choose a result first.",
    save: "Save",
  },

  corrections: {
    title: "Changes by the organiser",
    all: "Show all",
    winFor: (name: string): string => `a win for ${name}`,
    noScore: "no score for either",
    entered: (result: string): string => `Entered ${result}.`,
    changed: (was: string, result: string): string => `Changed ${was} to ${result}.`,
    moved: (was: string | null): string =>
      `Moved to a wooden board${was ? `, in place of ${was}` : ""}.`,
  },

  share: {
    invite: "Invite players",
    projector: "Open the projector view",
    scanToJoin: "Scan to join",
    scanToFollow: "Scan for results",
  },

  about: {
    title: "How it works",
    organiser: "Organised by",
    scoring: {
      swiss: "A win or a bye scores 1 point.",
      round_robin: "A win scores 1 point, and a bye nothing.",
      knockout: "The top seeds get any byes. Those who go out together share a place.",
      arena: "A win scores 2 points, or 4 after two wins in a row.",
    },
    lasts: (time: string): string => `It lasts ${time}.`,
    pause: (time: string, arena: boolean): string =>
      `The pause between ${arena ? "games" : "rounds"} is ${time}.`,
    decider: "At one game each, a third decides, and the higher seed has Black.",
    accountsOnly: "Players need an account.",
    byLink: "Only its link leads to it, and its games are private.",
    whatIf: "What happens if…",
    cases: (grace: string): string[][] => [
      [
        "I miss my game?",
        `With no first move in ${grace}, you forfeit and are marked absent. Press Come back to play on.`,
      ],
      [
        "I have to leave early?",
        "Withdraw. A game that has started goes on, and you can come back.",
      ],
      ["I join as a guest, and sign in later?", "Your entry goes with you."],
      ["A player is banned, or deletes their account?", "They resign, and count as removed."],
      [
        "The organiser's account is gone?",
        "A tournament that has not started is cancelled. One that has runs on.",
      ],
      [
        "Fewer than two have joined?",
        "It waits 15 minutes past its time, and is then cancelled. An arena starts anyway.",
      ],
    ],
    liveCases: (grace: string): string[][] => [
      ["Neither of us comes?", "Nobody scores, and both are marked absent."],
      [
        "My phone is locked?",
        `You have ${grace} to come. If you have turned on notifications, one calls you.`,
      ],
      ["I am in another game?", `This one starts when that one ends. After ${grace}, you forfeit.`],
      [
        "My opponent leaves in the middle?",
        "Their clock runs, and you can claim the win after a minute.",
      ],
    ],
    files: { ics: "Add to calendar", csv: "Table (CSV)", trf: "Report (TRF)", sgf: "Games (SGF)" },
  },
};
