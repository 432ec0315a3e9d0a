/** The admin's pages in English. */

export default {
  sections: {
    settings: "Settings",
    announcements: "Announcements",
    access: "Who may play",
    members: "Members",
    overview: "Overview",
    log: "Log",
  },

  claim: {
    title: "Make this site your club's",
    accountFirst: "This link makes you the site's admin. First you need an account.",
    done: "You are now this site's admin.",
    spent: "This link no longer works. The site may have an admin already.",
  },

  settings: {
    club: "Your club",
    look: "Colour and language",
    fields: {
      name: "Club name",
      welcome: "Welcome text",
      contact: "Contact",
      house_rules: "House rules",
      accent: "Accent colour",
      language: "Default language",
      lobby_chat: "Lobby chat",
      leaderboard: "Leaderboard threshold",
    },
    hints: {
      name: "In the header, in mails and in link previews.",
      welcome: "A line or two for the home page.",
      contact: "How to reach you, such as a mail address.",
      house_rules: "Shown with the contact under “About the club”.",
      accent: "For buttons and links. It is made lighter or darker where it would be hard to read.",
      language: "For visitors whose browser prefers none of the site's languages.",
      lobby_chat: "One chat on the home page for all accounts. Pupils never see it.",
    },
    flagWins:
      "The site was started with --site-name, which wins. Start it without that flag to choose the name here.",
    ownAccent: "Use the standard green",
    save: "Save",
    saved: "Saved. Everyone sees it now.",
    check: (label: string): string =>
      `“${label}” is too long, or has characters that cannot be used.`,
  },

  threshold: {
    means:
      "What a player needs for a place on the leaderboard. A small club may want less than 20 games against 5 people.",
    games: "Ranked games",
    opponents: "Different opponents",
    save: "Set the threshold",
    tooManyOpponents: "There cannot be more opponents than games.",
  },

  logo: {
    title: "Logo",
    current: "The current logo",
    choose: "Choose a picture",
    remove: "Remove",
    hint: "Or drop one here. A square picture works best. It is also the icon of the installed app.",
  },

  announcements: {
    add: "New announcement",
    text: "Text",
    hint: "Shown on the home page. Up to 300 characters.",
    lastDay: "Last day",
    post: "Post",
    posted: "It is on the home page now.",
    showing: "Showing now",
    until: (date: string): string => `Until ${date}`,
    end: "End now",
  },

  access: {
    choices: { open: "Anyone", accounts: "Accounts only", members: "Members only" },
    hints: {
      open: "Guests can play without signing up.",
      accounts: "Anyone who has signed up.",
      members: "Those who have the join code, or whom you let in. Teachers and pupils always can.",
    },
    anyoneWatches: "Anyone can still watch, learn and solve puzzles.",
    handOut: "Give your members this code, or the link that has it.",
    replace: "Make a new code",
    reallyReplace: "Replace the code",
    replaceMeans: "The old code and its link stop working. Those who have joined stay members.",
  },

  members: {
    search: "Find by name",
    total: (accounts: number): string =>
      `${accounts} account${accounts === 1 ? "" : "s"}, not counting pupils`,
    roles: { admin: "Admin", moderator: "Moderator", teacher: "Teacher", member: "Member" },
    hints: {
      admin: "Runs the site, and can do everything here.",
      moderator: "Reads reports, and can mute or ban.",
      teacher: "Makes classes and accounts for pupils.",
      member: "May play when the site is for members only.",
    },
    classesPass: "Their classes, if they have any, will pass to you.",
    banned: "Banned",
    joined: (date: string): string => `Joined ${date}`,
    seen: (date: string): string => `Last here ${date}`,
    edit: "Edit",
    editWhom: (name: string): string => `Edit ${name}`,
    lockedOut: "Locked out?",
    makeCode: "Make a recovery code",
    codeMeans: (name: string): string =>
      `Give this code or the link to ${name} alone. It sets a new password once, within a day.`,
  },

  activity: {
    title: (days: number): string => `The last ${days} days`,
    measures: {
      games: "Games between people",
      bot_games: "Games with bots",
      players: "Most players in a day",
      sign_ups: "New accounts",
    },
    peak: (most: number, day: string): string => `Highest: ${most}, on ${day}`,
    nothing: "None yet",
  },

  health: {
    title: "How the site is doing",
    running: (servers: number): string =>
      servers > 1 ? `All ${servers} servers are running.` : "The site is running normally.",
    nodesAway: (away: number, servers: number): string =>
      `${away} of ${servers} servers cannot be reached. Tell whoever runs them.`,
    botsQuick: "The bots are keeping up.",
    botsSlow: (moves: number): string => `The bots are slow just now: ${moves} moves are waiting.`,
    backup: (date: string): string => `A backup was downloaded on ${date}.`,
    oldBackup: (date: string): string =>
      `The last backup was downloaded on ${date}. It is time for another.`,
    noBackup: "No backup has been downloaded here yet.",
    https: "The site has a secure (HTTPS) address.",
    noHttps:
      "The site has no secure (HTTPS) address, so phones cannot install it or get notifications.",
    mail: "The site can send mail.",
    noMail:
      "The site sends no mail. If someone forgets their password, make them a recovery code under Members.",
    facts: (version: string, megabytes: string): string =>
      `Version ${version} · ${megabytes} MB of data`,
  },

  backup: {
    title: "Backup",
    means:
      "One file with every account and game. It holds private data, such as pupils' real names, so keep it safe.",
    download: "Download a backup",
    done: "The backup is in your downloads.",
  },

  advantage: {
    title: "What the first move is worth",
    record: (wins: number, games: number): string =>
      `Black has won ${wins} of ${games} ranked games.`,
    fitted: (points: number, margin: number): string =>
      `That makes the first move worth ${points} rating points, give or take ${margin}.`,
    tooFew: "It takes 30 ranked games, with wins for both colours, to work it out for your club.",
    inUse: (points: number): string => `Ratings now allow ${points} points for it.`,
  },

  log: {
    title: "What admins have done",
    operator: "From the command line",
    comma: ", ",
    actions: {
      claim: (): string => "Became the first admin",
      settings: (what: string): string => `Changed: ${what}`,
      logo: (): string => "Set the logo",
      remove_logo: (): string => "Removed the logo",
      join_code: (): string => "Made a new join code",
      announce: (text: string): string => `Announced “${text}”`,
      end_announcement: (text: string): string => `Ended an announcement${text && `: “${text}”`}`,
      grant: (roles: string, whom: string): string => `Gave ${whom} a role: ${roles}`,
      revoke: (roles: string, whom: string): string => `Took a role from ${whom}: ${roles}`,
      recovery_code: (_: string, whom: string): string => `Made a recovery code for ${whom}`,
      backup: (): string => "Downloaded a backup",
    },
  },
};
