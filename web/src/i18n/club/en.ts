/** What a club adds to the public pages, in English. */

export default {
  nav: {
    club: "About the club",
    class: "My class",
    classes: "Classes",
    admin: "Admin",
    moderation: "Moderation",
    manage: "Manage",
    reportsWait: (players: number): string => `Manage. Reports waiting: ${players}`,
  },
  contact: "Contact",
  houseRules: "House rules",
  nothingYet: "The club has not written anything here yet.",
  dismiss: "Dismiss this announcement",
  membersOnly: "Games here are for members. Anyone can watch and learn.",
  accountsOnly: "Games here need an account. Anyone can watch and learn.",
  signUp: "Sign up",
  signInFirst: "Sign in to see this page.",
  classAwaits: "Your work and your classmates are here.",
  teacherManages: "Your teacher looks after this account, and can give you a new password.",
  teacherOrganises: "Your teacher starts the tournaments for your class.",
  noClassEvent: "No tournament is planned. Your teacher can start one.",
  classEvent:
    "This one is for your class alone. The pupils who are online are entered at once, and the others can join from their page.",

  join: {
    title: (club: string): string => `Join ${club}`,
    action: "Join",
    code: "Join code",
    ask: (contact: string): string =>
      `The club gives it to its members.${contact && ` Contact: ${contact}`}`,
    accountFirst:
      "Games here are for members. First you need an account, and then the club's join code.",
    wrongCode: "That is not the club's code. It may have been changed.",
    joined: "You are a member. Welcome!",
    noCodeNeeded: "No code is needed to play here.",
  },

  teaching: {
    handicap: "Handicap for Black",
    stones: (stones: number): string => `${stones} extra stone${stones === 1 ? "" : "s"}`,
    orStudy: "Or set up any position on the [study board](/study), and invite from there.",
    startsHere: "The game starts here",
    inviteFromHere: "Play a friend from here",
  },
};
