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

  shell: {
    site: "Site",
    skip: "Skip to the page",
    menu: "Menu",
    close: "Close",
    nav: {
      play: "Play",
      learn: "Learn",
      watch: "Watch",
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
    seeking: "Seeking",
    stopSeeking: "Stop seeking",
    yourGame: "Your game",
    resume: "Resume",
    loading: "Loading…",
    unreachable: "The site cannot be reached just now.",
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
    auto: "Automatic",
    language: "Language",
    theme: "Theme",
    themes: { light: "Light", dark: "Dark" },
    board: "Board",
    boards: { wood: "Wood", contrast: "High contrast" },
    confirm: "Confirm each move with a second press",
    confirms: { touch: "On touch", always: "Always", never: "Never" },
    premoves: "Premoves",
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
    tapAgain: (cell: string): string => `Press ${cell} again to play it.`,
    played: (color: Color | null, cell: string): string => `${who(color)} played ${cell}.`,
  },

  game: {
    against: (black: string, white: string): string => `${black} against ${white}`,
    notFound: "Game not found",
    ranked: "Ranked",
    casual: "Casual",
    bot: "Bot",
    live: "Live",
    noClock: "No clock",
    moveCount: (moves: number): string => count(moves, "move"),
    watching: (people: number): string => `${people} watching`,
    you: "You",
    away: "Away",
    copyLink: "Copy link",
    linkCopied: "Link copied.",
    linkCopiedLocal: "Link copied. It works only on this computer.",
    linkIs: (url: string): string => `The link is ${url}`,
    lowTime: (seconds: number): string => `Low time: ${count(seconds, "second")} left.`,
    takenBack: (stones: number): string => `Taken back. The board holds ${count(stones, "stone")}.`,
    rematchOff: "The rematch is off.",
    botKept: "Your opponent is here. Your game with the computer is kept for later.",
    botGoesOn:
      "Your opponent is here. Your game with the computer goes on, with its clock running.",
  },

  status: {
    yourTurn: "Your turn",
    toMove: (color: Color): string => `${COLOR[color]} to move`,
    thinking: (name: string): string => `${name} is thinking…`,
    sending: "Sending…",
    join: (color: Color): string => `Join ${EDGES[color]}.`,
    hint: (cell: string): string => `The engine would play ${cell}.`,
    premove: (cell: string): string => `Premove: ${cell}. Press it again to cancel.`,
    browsing: "You are looking at an earlier move.",
    spectating: "You are watching.",
    willBeSent: "Your move will be sent.",
    noTimeLost: "If the site is down, you lose no time.",
    paused: "Paused",
    databaseAway: "The site cannot save moves just now. No time is lost.",
    clockWaits: (color: Color): string =>
      `The site was down. The clock waits a minute for ${COLOR[color]}.`,
    firstMove: (seconds: number, stake: string | null): string =>
      `${seconds} s for a first move${stake ? `. ${stake}` : ", or the game is aborted."}`,
    stake: (win: string, loss: string, shortWinsPay: boolean): string =>
      `Win ${win}${shortWinsPay ? "" : " (0 if under 25 moves)"}, loss ${loss}.`,
    left: "Your opponent left.",
    claimIn: (seconds: number): string => `Your opponent left. Claim the win in ${seconds} s.`,
    notArrived: "Your opponent is away. No clock is running.",
    awayUntimed: "Your opponent is away, and loses after a day without a move.",
    wantsRematch: "Your opponent wants a rematch.",
    rematchOffered: "Rematch offered.",
    offeredToNobody: "Rematch offered. Your opponent has left.",
  },

  result: {
    won: (winner: Color | null): string => `${who(winner)} won`,
    lost: "You lost",
    aborted: "Game aborted",
    tooShort: "It ended before both had moved.",
    connection: (winner: Color | null, color: Color): string =>
      `${who(winner)} joined ${EDGES[color]}.`,
    resignation: (loser: Color | null): string => `${who(loser)} resigned.`,
    timeout: (loser: Color | null): string => `${who(loser)} ran out of time.`,
    abandonment: (loser: Color | null): string => `${who(loser)} left the game.`,
  },

  actions: {
    undo: "Undo",
    hint: "Hint",
    abort: "Abort",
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

  local: {
    title: "Two players, one device",
    note: "One device · kept in this browser",
    startOver: "Yes, start over",
  },

  home: {
    title: "Play online",
    headline: "Connect your two edges.",
    lead: "Hex is an abstract strategy game with one rule and no draws. Play right here, as a guest, or [learn it in five minutes](/learn).",
    counts: (online: number, matching: number): string =>
      `${online} online now · ${matching} matching`,
    featured: "Featured game",
    features: [
      "**Ranked matches** Meet someone of your strength, and climb the [leaderboard](/leaderboard).",
      "**Friends** Send a link or show a QR code. They need no account either.",
      "**AI opponents** Eight levels, from a gentle first game to a hard fight, at any hour.",
      "**Spectating** [Watch games](/watch) as they happen, and replay any that has ended.",
    ],
    quickMatch: "Quick match",
    waiting: (people: number): string => `${people} waiting`,
    clocksExplained: "Minutes + seconds a move. Pick one or several.",
    rankedClocks: "Ranked clocks",
    botMeanwhile: "Play a bot meanwhile",
    playBot: "Play the computer",
    play: "Play",
    level: "Level",
    playFriend: "Play a friend",
    friendNote: "Send a link, or [play on this device](/local).",
    getLink: "Get a link",
    youPlay: "You play",
    random: "Random",
    clock: "Clock",
    none: "None",
    custom: "Custom",
    minutes: "Minutes each",
    increment: "Seconds a move",
    yourGames: "Your games",
    openInvite: "Open invite",
  },

  invite: {
    notFound: "Invite not found",
    cancelled: "Invite cancelled",
    leadsNowhere: "This link no longer leads to a game.",
    expired: "Invite expired",
    nobodyCame: "Nobody accepted it within a week.",
    title: "Invite a friend",
    waiting: "Waiting for your friend",
    lasts: (hours: number): string =>
      `You can close this page. The link works for ${hours > 24 ? count(Math.round(hours / 24), "day") : count(hours, "hour")}, and no clock runs until you are back.`,
    cancel: "Cancel invite",
    invited: "You are invited",
    invitesYou: "invites you to play Hex",
    accept: "Accept and play",
    newToHex: "No account needed. New to Hex? [Learn it in five minutes](/learn).",
    youPlay: (color: Color): string => `You play ${COLOR[color]}, joining ${EDGES[color]}`,
    coinToss: "Colours by coin toss",
    link: "Invite link",
    share: "Share",
    shareTitle: "Play Hex with me",
    copyByHand: "This browser would not copy the link. Select it and copy it by hand.",
    loopback: (port: string): string =>
      `This link works only on this computer. To let others in, start the site with \`--listen 0.0.0.0:${port}\` and open the network address that it prints.`,
    qr: "QR code of the link",
  },

  watch: {
    title: "Live games",
    empty: "Nobody is playing just now. Games appear here as they start.",
    start: "Start one",
    finished: "Just finished",
  },

  leaderboard: {
    who: "Players with 20 ranked games against at least 5 people, and one in the last 30 days. While there are few of those, provisional players are listed after them.",
    empty: "No ranked game has been played lately. The top place is free.",
    play: "Play ranked",
    place: "Place",
    player: "Player",
    provisional: "provisional",
    progress: (games: number, opponents: number): string =>
      `You have played ${count(games, "ranked game")} against ${count(opponents, "opponent")}.`,
  },

  profile: {
    notFound: "Player not found",
    keepGames: "Sign up to keep these games",
    settings: "Account settings",
    guestSince: (date: string): string => `Guest since ${date}`,
    since: (date: string): string => `Here since ${date}`,
    place: (place: number): string => `Place ${place} on the leaderboard`,
    rating: "Rating",
    provisional: "Provisional",
    rankedGames: (games: number): string => count(games, "ranked game"),
    noChart: "The chart begins with the first ranked game.",
    chart: (from: number, to: number): string => `Rating from ${from} to ${to}`,
    asBlack: "As Black",
    asWhite: "As White",
    againstBots: "Against bots",
    againstYou: "Against you",
    rivals: "Head to head",
    score: (wins: number, losses: number): string => `${wins} won, ${losses} lost`,
    games: "Games",
    filters: { kind: "Kind", result: "Result", color: "Colour" },
    any: "Any",
    bots: "Bots",
    won: "Won",
    lost: "Lost",
    aborted: "Aborted",
    against: "Against",
    noGames: "No finished games to show.",
    older: "Older games",
  },

  entry: {
    signUp: "Sign up",
    signUpForRanked: "Sign up to play ranked",
    allItTakes: "A name and a password are all it takes. Your games so far stay yours.",
    name: "Name",
    nameHint: "2 to 24 letters or digits, in any script.",
    password: "Password",
    newPassword: "New password",
    passwordHint: "At least 10 characters. A few words work well.",
    haveAccount: "Have an account?",
    signIn: "Sign in",
    forgot: "Forgot your password?",
    recover: "Set a new password",
    setPassword: "Set password",
    code: "Recovery code",
    codeHint:
      "One of the codes from when you signed up. Whoever runs this site can make you another.",
    byMail: "Or get a link by mail",
    sendLink: "Send a link",
    linkSent: "If that account has a confirmed address, a link is on its way.",
    verify: "Confirm your mail address",
    confirm: "Confirm",
    confirmed: "Confirmed. Reset links can now go to this address.",
  },

  account: {
    title: "Your account",
    signOut: "Sign out",
    signOutEverywhere: "Sign out everywhere",
    currentPassword: "Current password",
    changePassword: "Change password",
    changed: "Changed. Your other devices have been signed out.",
    codes: "Recovery codes",
    codesLeft: (codes: number): string => `${count(codes, "code")} left`,
    replaceCodes: "Replace my codes",
    saveCodes: "Save your recovery codes",
    codesExplained: "If you forget your password, each of these lets you set a new one, once.",
    codesFile: (name: string, host: string): string => `Hex recovery codes for ${name} at ${host}`,
    download: "Download",
    codesCopied: "Codes copied.",
    copyCodesByHand: "Select the codes and copy them by hand.",
    saved: "I have saved them",
    mail: "Mail address",
    noMail: "None",
    unconfirmed: (address: string): string => `${address} (unconfirmed)`,
    address: "Address",
    addressHint: "Used only for reset links. Leave it empty to remove it.",
    saveAddress: "Save address",
    confirmAddress: "Open the link that was just sent to confirm it.",
    addressRemoved: "Your address is removed.",
    data: "Your data",
    export: "Download my profile and games",
    delete: "Delete account",
    deleteWarning:
      "This cannot be undone. Your name, rating and history are erased, and games under way are resigned. Your opponents keep their games, without your name.",
    reallyDelete: "Delete my account",
  },

  rules: {
    title: "The rules of Hex",
    lead: "Take turns placing stones. The first to join their two edges wins. New to the game? Read the [beginner guide](#guide), or [learn by playing](/learn).",
    aims: "Black goes from top to bottom, White from left to right.",
    example: "Black has joined the top edge to the bottom, and wins.",
    sections: [
      {
        title: "Board and setup",
        text: "The board is a rhombus of 11×11 hexagonal cells, and it starts empty. Black owns the top and bottom edges, and White the left and right. Each corner cell belongs to both edges that meet there. A cell is named by its column and row, from a1 at the top left to k11.",
      },
      {
        title: "Making a move",
        text: "Black goes first. On your turn, put one stone on any empty cell; you cannot pass. Once placed, a stone never moves and is never captured.",
      },
      {
        title: "Winning, and why there are no draws",
        text: "You win the moment a chain of your stones, each touching the next, runs between your two edges. Hexagons always meet along a side, never just at a corner, so two chains cannot cross, and any wall that shuts one player out is itself a winning chain for the other. A full board therefore has exactly one winner.",
      },
    ],
    rulingsTitle: "This site's rulings",
    rulings: [
      "**No swap.** Tournaments and other sites may let the second player take over the first move. Here they cannot. Quick match alternates your colour where it can, and a rematch exchanges colours.",
      "**No draws,** and no way to offer one. You also lose by resigning or by running out of time.",
      "**Clocks** start once both players have moved. 5+5 means five minutes each, and five seconds more with every move.",
      "**Aborting.** Until both have moved, either player may abort. Each has 30 seconds for a first move; after an invite, that waits until both are at the board. An aborted game has no result and changes no rating. Aborting or leaving matched games again and again earns a pause from matching.",
      "**Leaving.** Your clock runs while you are away, and after 60 seconds your opponent may claim the win. With no clock, an absent player loses after a day without moving, or a week against the computer.",
      "**Ranked games** need an account. Ratings start at 1500, and are marked with a question mark for the first 20 games. Moving first is an advantage, so a win as White is worth more than a win as Black.",
      "**Outages.** If the site itself is down, the game pauses and nobody loses time.",
      "**The server's ruling is final,** on moves and on time.",
    ],
  },

  guide: {
    title: "Beginner guide",
    edges: {
      title: "Find your edges",
      text: "The frame shows who owns each edge. As Black you want an unbroken chain of stones between the two black edges; as White, between the two white ones. These boards are smaller than the real one, but work the same way.",
      black: "Black joins top and bottom.",
      white: "White joins left and right.",
    },
    touching: {
      title: "See how stones connect",
      text: "A cell has six neighbours. Two stones of one colour are connected when their cells share a side, and a chain may bend as often as it likes.",
      six: "The six neighbours of c3.",
      apart: "Close, but not connected: b2 and c3 share no side.",
    },
    gap: {
      title: "Close the gap",
      text: "Here Black has two chains, one from each edge, with a single empty cell between them. Both players want that cell.",
      open: "Everything turns on c3.",
      taken: "If Black takes it, the chains become one, and Black wins.",
      lost: "If White takes it, Black must go round by A or B. Each needs two stones, and White moves in between.",
    },
    play: {
      title: "Play your first game",
      text: "On this site the board is 11×11 and Black always starts. Colours are never swapped after the first move, and there are no draws. Begin near the centre, and when you block, leave some room: a stone placed right against a chain is easy to step around.",
      button: "Play the gentlest bot",
    },
  },

  about: {
    title: "About Hex",
    lead: "Hex is a connection game from the twentieth century. It takes a minute to learn, and it can never end in a draw.",
    sections: [
      {
        title: "Invented twice",
        text: "The Danish mathematician Piet Hein and the American mathematician John Nash each came up with the game, neither knowing of the other's work.",
      },
      {
        title: "A quiet fight",
        text: "No stone is ever captured, yet no move is peaceful. The only way to stop your opponent for good is to finish your own chain, so each stone is a route and a block at once. Moving first is a real advantage: Black tries to keep it, and White to take it away.",
      },
      {
        title: "This site",
        text: "Anyone can play here at once, without an account. Every move is saved before either player sees it, so a game survives a reload, a lost signal and even a restart of the site. The software is free, under the MIT and Apache 2.0 licences, and a club can host its own copy.",
      },
      {
        title: "Your privacy",
        text: "Cookies remember who you are, and do nothing else. Nothing is loaded from other sites. Games are public: anyone may watch them and replay them.",
      },
      {
        title: "Further reading",
        text: "For a general reference on the game and its history, visit the [ETH Library](https://library.ethz.ch/).",
      },
    ],
  },

  learn: {
    title: "Learn Hex",
    lessons: "Lessons",
    step: (step: number, steps: number): string => `Lesson ${step} of ${steps}`,
    done: "done",
    youAre: (color: Color): string => `You are ${COLOR[color]}. Join ${EDGES[color]}.`,
    hint: (cell: string): string => `Try ${cell}.`,
    keepGoing: "Good. Keep going.",
    found: (found: number): string => `${found} of 6 found.`,
    notNeighbour: (cell: string): string => `${cell} shares no side with the stone.`,
    solved: "Well done!",
    slipped: (cell: string): string => `${cell} gives the win away`,
    refuted: (color: Color): string =>
      `${COLOR[color]} can now get through. Play on to see how, or take that move back.`,
    beaten: (color: Color): string =>
      `${COLOR[color]} has joined ${EDGES[color]}. Take that move back and try another.`,
    noDraw: (color: Color): string => `${COLOR[color]} won all the same`,
    takeBack: "Take it back",
    again: "Start again",
    next: "Next lesson",
    finish: {
      title: "Your first game",
      text: "You know enough to play. The real board is 11×11, and Black always starts. Begin near the centre, stretch out with bridges, and block from a distance. You can ask for a hint or undo a move at any time.",
      button: "Play level 1",
    },
    exercises: {
      edges: {
        title: "Your edges",
        text: "You are Black, and the two black edges are yours. Place one stone each turn, and build an unbroken chain from the top to the bottom. White will try to get in the way.",
        moral: "That is the whole game: the first to join their two edges wins.",
      },
      neighbours: {
        title: "Six neighbours",
        text: "Stones connect when their cells share a side. Find all six cells that touch this stone.",
        moral: "A chain can leave a stone in six directions, and bend as often as it likes.",
      },
      gap: {
        title: "Joining two chains",
        text: "This time you are White, going from left to right. Your two chains lie one cell apart, and Black wants that cell too.",
        moral: "One cell between two chains is urgent: whoever takes it first decides.",
      },
      bridge: {
        title: "The bridge",
        text: "Two stones that share two empty neighbours form a bridge: if White takes one, you take the other. Find the cell that makes a bridge to both of your stones, then answer each attack.",
        moral: "A bridge cannot be cut, and it crosses the board twice as fast as a solid chain.",
      },
      block: {
        title: "Blocking from a distance",
        text: "You are White, and Black is heading for the bottom. A stone right in front of a chain is easy to step around. Leave some room, and block where Black is going.",
        moral: "From further back you have time to meet a step to either side.",
      },
      template: {
        title: "Edge templates",
        text: "A stone three rows from its edge reaches it whatever White does, if the eight marked cells are empty. White has just played inside them. Stay on the other side, and finish the job.",
        moral:
          "Such a shape is an edge template. Once you have one, leave it alone until it is attacked.",
      },
      ladder: {
        title: "Ladders",
        text: "White has blocked you from the bottom. Push along row 4: each stone threatens the edge, so White must follow. Your stone on e4 is waiting at the end.",
        moral: "A ladder alone gets nowhere. A stone ahead of it, the escape, makes it win.",
      },
      draw: {
        title: "Why there are no draws",
        text: "Try to make a draw: fill this board so that nobody joins their edges. White will do its best not to win either.",
        moral:
          "Try again if you like: it cannot be done. A wall that shuts one player out is a winning chain for the other, so a good block is also a good attack.",
      },
    },
  },
};
