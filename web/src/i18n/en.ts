/**
 * English, whose shape every other language has to match. Texts shown through `Rich` may hold
 * [links](/path), **bold** and `code`. The server's errors and the bots' names come in English.
 */

import type { Color } from "../protocol";

const COLOR = { black: "Black", white: "White" };
const EDGES = { black: "top and bottom", white: "left and right" };

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Null stands for the reader. */
function who(color: Color | null): string {
  return color ? COLOR[color] : "You";
}

export default {
  colors: COLOR,
  edges: EDGES,
  edgesByColor: { black: "the black edges", white: "the white edges" },

  shell: {
    site: "Site",
    skip: "Skip to the page",
    menu: "Menu",
    close: "Close",
    nav: {
      play: "Play",
      correspondence: "Correspondence",
      local: "On one device",
      community: "Community",
      tournaments: "Tournaments",
      learn: "Learn",
      puzzles: "Puzzles",
      study: "Study",
      studies: "My studies",
      games: "Archive",
      watch: "Watch",
      friends: "Friends",
      leaderboard: "Leaderboard",
      rules: "Rules",
      about: "About",
    },
    connection: {
      connecting: "Connecting…",
      open: "Connected",
      reconnecting: "Reconnecting…",
      cookies_blocked: "Allow cookies to play",
    },
    seeking: "Looking for an opponent",
    stopSeeking: "Stop looking",
    yourGame: "Your game",
    resume: "Resume",
    inbox: "Inbox",
    unread: "Unread",
    loading: "Loading…",
    unreachable: "The site cannot be reached just now.",
    notSent: "The site cannot be reached just now, so nothing was sent.",
    seekLost: "Reloading or leaving the page ended your search for a game.",
    signInToResume: "Sign in to resume",
    databaseAway: "The site cannot reach its database. Games are paused, and nothing is lost.",
    trouble: "This page did not load",
    stillTrying: "It will appear here as soon as the site answers.",
    tryAgain: "Try again",
    notFound: "Page not found",
    nothingHere: "There is nothing at this address.",
    playAGame: "Play a game",
    copy: "Copy",
    copied: "Copied",
    cancel: "Cancel",
  },

  settings: {
    title: "Settings",
    sound: "Sound",
  },

  board: {
    withStones: (stones: number): string => `Board with ${count(stones, "stone")}`,
    diagram: (size: number, black: string, white: string): string =>
      `Board of size ${size}. Black: ${black || "none"}. White: ${white || "none"}.`,
    keys: "To move by keyboard, type a cell such as f6 or use the arrow keys, then press Enter. Escape leaves the board.",
    empty: "empty",
    last: "last move",
    premove: "premove",
    winning: "winning chain",
    marked: "marked",
    noSuchCell: (name: string): string => `There is no cell ${name}.`,
    taken: (cell: string): string => `${cell} already holds a stone.`,
    tapAgain: (cell: string): string => `Press ${cell} again to play it.`,
    played: (color: Color | null, cell: string): string => `${who(color)} played ${cell}.`,
  },

  game: {
    against: (black: string, white: string): string => `${black} against ${white}`,
    notFound: "Game not found",
    ranked: "Ranked",
    casual: "Casual",
    tournament: "Tournament",
    bot: "Bot",
    matchMe: "Match me",
    live: "Playing",
    noClock: "No clock",
    moveCount: (moves: number): string => count(moves, "move"),
    watching: (people: number): string => `${people} watching`,
    you: "You",
    away: "Away",
    deletedPlayer: "Deleted player",
    copyLink: "Copy link",
    linkCopied: "Link copied.",
    linkCopiedLocal: "Link copied. It works only on this computer.",
    linkIs: (url: string): string => `The link is ${url}`,
    lowTime: (seconds: number): string => `Low time: ${count(seconds, "second")} left.`,
    takenBack: (stones: number): string => `Taken back. The board holds ${count(stones, "stone")}.`,
    private: "Private",
    wins: (wins: number): string => `${count(wins, "win")} in this series`,
    takebackOff: "The takeback is off.",
    timeGiven: (seconds: number): string =>
      `Your opponent gave you ${seconds < 60 ? count(seconds, "second") : "a day"}.`,
    rematchOff: "The rematch is off.",
    botKept: "Your opponent is here. Your game with the computer is kept for later.",
    botWaits: "Your opponent is here. Your game with the computer is kept, and its clock waits.",
  },

  clock: {
    brief: (minutes: number, added: number): string =>
      `${minutes} min${added ? ` + ${added} s` : ""}`,
    full: (minutes: number, added: number): string =>
      `${count(minutes, "minute")} each${added ? `, plus ${count(added, "second")} per move` : ""}`,
    added: (seconds: number): string => `+${seconds} s per move`,
    perMove: (time: string): string => `${time} per move`,
  },

  status: {
    yourTurn: "Your turn",
    toMove: (color: Color): string => `${COLOR[color]} to move`,
    thinking: (name: string): string => `${name} is thinking…`,
    sending: "Sending…",
    join: (edges: string): string => `Join ${edges}.`,
    hint: (cell: string): string => `The engine would play ${cell}.`,
    premove: (cell: string): string => `Premove: ${cell}. Press it again to cancel.`,
    browsing: "You are looking at an earlier move.",
    spectating: "You are watching.",
    willBeSent: "Your move will be sent.",
    noTimeLost: "If the site is down, you lose no time.",
    signInToPlay: "Sign in to go on with this game.",
    paused: "Paused",
    databaseAway: "The site cannot save moves just now. No time is lost.",
    clockWaits: (color: Color): string =>
      `The site was down. The clock waits a minute for ${COLOR[color]}.`,
    otherGame: (own: boolean, timed: boolean): string =>
      `${timed ? "The clock" : "This game"} waits until ${own ? "your" : "the player's"} other game is over.`,
    firstMove: (seconds: number, stake: string | null): string =>
      `${seconds} s for a first move${stake ? `. ${stake}` : ", or the game is cancelled."}`,
    forfeitIn: (span: string): string => `${span} for a first move, or the game is forfeited.`,
    stake: (win: string, loss: string, shortWinsPay: boolean): string =>
      `Win ${win}${shortWinsPay ? "" : " (0 if under 25 moves)"}, loss ${loss}.`,
    capped: (win: boolean): string =>
      `${win ? "A win gains" : "A loss costs"} 0: you two are at the weekly rating limit.`,
    left: "Your opponent left.",
    claimIn: (seconds: number): string => `Your opponent left. Claim the win in ${seconds} s.`,
    notArrived: "Your opponent is away. No clock is running.",
    awayUntimed: "Your opponent is away, and loses after a day without a move.",
    takeback: "Takeback?",
    wantsTakeback: "Your opponent asks to undo their move.",
    takebackAsked: "You have asked for a takeback.",
    wantsRematch: "Your opponent wants a rematch.",
    rematchOffered: "Rematch offered.",
    offerWaits: "Rematch offered. It waits a week, even if you leave.",
    offeredToNobody: "Rematch offered. Your opponent has left.",
  },

  result: {
    won: (winner: Color | null): string => `${who(winner)} won`,
    lost: "You lost",
    aborted: "Game cancelled",
    notPlayed: "Game called off",
    seeTournament: "The tournament has the result.",
    tooShort: "It ended before both had moved.",
    connection: (winner: Color | null, color: Color): string =>
      `${who(winner)} joined ${EDGES[color]}.`,
    resignation: (loser: Color | null): string => `${who(loser)} resigned.`,
    timeout: (loser: Color | null): string => `${who(loser)} ran out of time.`,
    abandonment: (loser: Color | null): string => `${who(loser)} left the game.`,
  },

  actions: {
    bridges: "Bridges",
    undo: "Undo",
    hint: "Hint",
    takeback: "Takeback",
    giveTime: "Give your opponent time",
    gift: (day: boolean): string => (day ? "+1 day" : "+15 s"),
    next: "Next",
    abort: "Cancel game",
    resign: "Resign",
    reallyResign: "Yes, resign",
    playOn: "Play on",
    claim: "Claim win",
    rematch: "Rematch",
    casualRematch: "Casual rematch",
    withdraw: "Withdraw offer",
    accept: "Accept",
    decline: "Decline",
    seeRematch: "See rematch",
    tryLevel: (level: number): string => `Try level ${level}`,
    newGame: "New game",
    review: "Review",
    export: "Export",
  },

  moves: {
    title: "Moves",
    none: "No moves yet",
    first: "Start",
    previous: "Previous move",
    next: "Next move",
    last: "Latest move",
    play: "Replay",
    pause: "Pause",
  },

  chat: {
    title: "Chat",
    spectators: "Spectators' chat",
    spectator: "spectator",
    unread: ", unread",
    write: "Write a message",
    mute: "Mute",
    unmute: "Unmute",
    muted: "You have muted the chat.",
    presets: ["Hello!", "Good luck!", "Nice move!", "Good game!", "Thank you!", "Bye!"],
  },

  report: {
    title: (name: string): string => `Report ${name}`,
  },

  friends: {
    challenged: "Challenge",
    rankedChallenge: "Ranked challenge",
    challengesYou: "challenges you",
  },

  correspondence: {
    daysAMove: (days: number): string => count(days, "day"),
    span: (days: number, hours: number, minutes: number): string =>
      days > 0 ? `${days}d${hours > 0 ? ` ${hours}h` : ""}` : `${hours}h ${minutes}m`,
    nextGame: "Next game",
    turns: (games: number): string => `Your turn · ${games}`,
    turnAgainst: (name: string): string => `It is your turn against ${name}.`,
    firstMove: (span: string, stake: string | null): string =>
      `${span} for a first move${stake ? `. ${stake}` : ", or the game is cancelled."}`,
    rating: "Correspondence rating",
    stake: (stake: string): string => `Correspondence rating. ${stake}`,
    holiday: (color: Color | null): string =>
      color
        ? `${COLOR[color]} is on holiday, so the clock waits.`
        : "You are on holiday, so your clock waits.",
    pushRefused: "Allow this site's notifications in your browser first.",
    pushFailed: "Your browser could not reach its push service.",
  },

  local: {
    title: "Two players, one device",
    note: "One device · kept in this browser",
    startOver: "Yes, start over",
  },

  home: {
    title: "Play online",
    headline: "Connect your two edges.",
    welcome: "Good to see you.",
    lead: "Hex is a board game with one rule and no draws.",
    counts: (online: number, matching: number): string =>
      `${online} online now${matching > 0 ? ` · ${matching} looking for a game` : ""}`,
    eventOpen: "Open for entries",
    eventRunning: "Under way",
    featured: "Featured game",
    quickMatch: "Quick match",
    waiting: (people: number): string => `${people} waiting`,
    clocksExplained: "Or take days per move, by [correspondence](/correspondence).",
    kind: "Kind of game",
    rankedMeans: (slow: boolean): string =>
      `Changes both ${slow ? "correspondence " : ""}ratings. The site gives out the colours.`,
    botMeanwhile: "Play a bot meanwhile",
    playBot: "Play the computer",
    play: "Play",
    level: "Level",
    botLevel: "Computer level",
    matchMeMeans: "It adapts to your results, so games stay close.",
    eitherColor: "either colour",
    playFriend: "Play a friend",
    friendNote: "Send a link, or [play on this device](/local).",
    fromPosition: "Start from a position",
    getLink: "Get a link",
    youPlay: "You play",
    random: "Random",
    clock: "Clock",
    none: "None",
    custom: "Custom",
    minutes: "Minutes each",
    increment: "Seconds added per move",
    privateMeans: "Keeps the game out of public lists and profiles",
    yourGames: "Your games",
    openInvite: "Open invite",
  },

  entry: {
    signUp: "Sign up",
    signIn: "Sign in",
    signedOut: "You were signed out",
  },

  exampleGame: {
    aims: "Black goes from top to bottom, White from left to right.",
    won: "Black has joined the top edge to the bottom, and wins.",
  },
};
