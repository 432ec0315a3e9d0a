import type { Color } from "../../protocol";

const COLOR = { black: "Black", white: "White" };
const EDGES = { black: "top and bottom", white: "left and right" };

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export default {
  invite: {
    notFound: "Invite not found",
    cancelled: "Invite cancelled",
    leadsNowhere: "This link no longer leads to a game.",
    expired: "Invite expired",
    nobodyCame: "Nobody accepted it in time.",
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
    ranked: (slow: boolean): string =>
      `Ranked: this game changes both ${slow ? "correspondence " : ""}ratings`,
    colorsGiven: "The site gives out the colours",
    needsAccount:
      "You need an account for this game. New to Hex? [Learn it in five minutes](/learn).",
    coinToss: "Colours by coin toss",
    link: "Invite link",
    share: "Share",
    shareTitle: "Play Hex with me",
    copyByHand: "This browser would not copy the link. Select it and copy it by hand.",
    loopback: (port: string): string =>
      `This link works only on this computer. To let others in, start the site with \`--listen 0.0.0.0:${port}\` and open the network address that it prints.`,
    qr: "QR code of the link",
  },

  friends: {
    search: "Find a player by name",
    notFound: "No account's name starts like that.",
    following: (online: number): string => `Following${online > 0 ? ` · ${online} online` : ""}`,
    nobody: "You follow nobody yet. Find a player above, or on the [leaderboard](/leaderboard).",
    signUp: "[Sign up](/register) to follow players and challenge them.",
    bots: "Bots online",
    blocked: "Blocked",
    blockMeans:
      "They cannot challenge you, talk to you or be paired with you. In ranked pairing, only your three latest blocks count.",
    online: "Online",
    offline: "Offline",
    playing: "Playing",
    follow: "Follow",
    unfollow: "Unfollow",
    block: "Block",
    unblock: "Unblock",
    challenge: "Challenge",
    challengeWhom: (name: string): string => `Challenge ${name}`,
    send: "Send",
    challengeSent: (name: string): string => `You have challenged ${name}`,
    awaitingAnswer: "Waiting for an answer",
    expiresIn: (span: string): string => `It expires in ${span}.`,
    declined: "Challenge declined",
  },

  watch: {
    title: "Games in progress",
    empty: "Nobody is playing just now. Games appear here as they start.",
    start: "Start one",
    finished: "Just finished",
  },

  report: {
    reason: "Reason",
    reasons: {
      abuse: "Insults or spam",
      cheating: "Cheating",
      name: "Offensive name",
      other: "Something else",
    },
    comment: "What happened (optional)",
    send: "Send report",
    alsoBlock: "Block them too",
    sent: "Thank you. A moderator will look at it.",
  },

  correspondence: {
    title: "Correspondence",
    lead: "Games at days a move, as many as you like. You can be offline between moves. To play someone you know, choose days as the clock of an [invite](/) or a [challenge](/friends).",
    find: "Find an opponent",
    seekWaits: "The time is for each move. We keep looking for a week, also while you are away.",
    ownRating: "Ranked games here have a rating of their own, apart from live games.",
    reminders: "Tell me when it is my turn",
    push: "By a notification on this device",
    mail: "By mail",
    noPush:
      "This browser has no notifications here. They need HTTPS, and on an iPhone the site on the home screen.",
    noMail: "For mail, confirm an address in your [account](/account).",
  },

  holiday: {
    title: "Holiday",
    means: "Your clocks in all correspondence games wait while you are away. You can still move.",
    left: (days: number): string => `${count(days, "day")} left this year`,
    length: "Length",
    start: "Start holiday",
    until: (date: string): string => `You are on holiday until ${date}.`,
    end: "End holiday",
    givenBack: "Whole days that you have not used are given back.",
    signUp: "[Sign up](/register) to get 15 days of holiday a year, and to play ranked games.",
  },

  today: {
    title: "For you today",
    lesson: "Next lesson",
    puzzle: "Today's puzzle",
    puzzleSolved: "Today's puzzle: solved",
    streak: (days: number): string => `${days}-day streak`,
    own: "Puzzles from your games",
    due: (puzzles: number): string => `${puzzles} to try`,
  },

  here: {
    title: "Who is here",
    nobody: "No other player with an account is here just now.",
    free: "Free",
    showAll: (players: number): string => `Show all ${players}`,
    chat: "Lobby chat",
    noChat: "No messages yet. Say hello!",
  },
};
