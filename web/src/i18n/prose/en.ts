/** The long texts in English, whose shape every other language has to match. */

import type { Color } from "../../protocol";
import titles from "../lessons/en";

const COLOR = { black: "Black", white: "White" };
const EDGES = { black: "top and bottom", white: "left and right" };

export default {
  rules: {
    title: "The rules of Hex",
    lead: "Take turns placing stones. The first to join their two edges wins. New to the game? Read the [beginner guide](#guide), or [learn by playing](/learn).",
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
      "**Clocks** start once both players have moved. 5 min + 5 s means five minutes each, and five seconds more with every move.",
      "**Cancelling.** Until both have moved, either player may cancel the game. Each has 30 seconds for a first move; after an invite, that waits until both are at the board. A cancelled game has no result and changes no rating. Cancelling or leaving matched games again and again earns a pause from matching.",
      "**Leaving.** Your clock runs while you are away, and after 60 seconds your opponent may claim the win. With no clock, an absent player loses after a day without moving, or a week against the computer.",
      "**Correspondence** gives 1, 3 or 7 days for each move. Being offline costs nothing; only that limit counts. An account has 15 days of holiday a year, and a separate rating for these games.",
      "**Courtesies.** In an unranked game you may ask to take a move back, and give your opponent time.",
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
        text: "Cookies remember who you are, and do nothing else. Nothing is loaded from other sites. Anyone may watch and replay a game, and a private one too if they have its link.",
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
    parts: ["Part 1: The basics", "Part 2: Tactics"],
    tryAnother: "Try another cell.",
    practise: "Puzzles like this",
    allPuzzles: "All puzzles",
    finish: {
      title: "Your first game",
      text: "You know enough to play. The real board is 11×11, and Black always starts. Begin near the centre, stretch out with bridges, and block from a distance. You can ask for a hint or undo a move at any time.",
      button: "Play level 1",
    },
    exercises: {
      edges: {
        title: titles.edges,
        text: "You are Black, and the two black edges are yours. Place one stone each turn, and build an unbroken chain from the top to the bottom. White will try to get in the way.",
        moral: "That is the whole game: the first to join their two edges wins.",
      },
      neighbours: {
        title: titles.neighbours,
        text: "Stones connect when their cells share a side. Find all six cells that touch this stone.",
        moral: "A chain can leave a stone in six directions, and bend as often as it likes.",
      },
      gap: {
        title: titles.gap,
        text: "This time you are White, going from left to right. Your two chains lie one cell apart, and Black wants that cell too.",
        moral: "One cell between two chains is urgent: whoever takes it first decides.",
      },
      bridge: {
        title: titles.bridge,
        text: "Two stones that share two empty neighbours form a bridge: if White takes one, you take the other. Find the cell that makes a bridge to both of your stones, then answer each attack.",
        moral: "A bridge cannot be cut, and it crosses the board twice as fast as a solid chain.",
      },
      block: {
        title: titles.block,
        text: "You are White, and Black is heading for the bottom. A stone right in front of a chain is easy to step around. Leave some room, and block where Black is going.",
        moral: "From further back you have time to meet a step to either side.",
      },
      template: {
        title: titles.template,
        text: "A stone three rows from its edge reaches it whatever White does, if the eight marked cells are empty. White has just played inside them. Stay on the other side, and finish the job.",
        moral:
          "Such a shape is an edge template. Once you have one, leave it alone until it is attacked.",
      },
      ladder: {
        title: titles.ladder,
        text: "White has blocked you from the bottom. Push along row 4: each stone threatens the edge, so White must follow. Your stone on e4 is waiting at the end.",
        moral: "A ladder alone gets nowhere. A stone ahead of it, the escape, makes it win.",
      },
      draw: {
        title: titles.draw,
        text: "Try to make a draw: fill this board so that nobody joins their edges. White will do its best not to win either.",
        moral:
          "Try again if you like: it cannot be done. A wall that shuts one player out is a winning chain for the other, so a good block is also a good attack.",
      },
      "save-bridge": {
        title: titles["save-bridge"],
        text: "A stone on the second row has a bridge to its edge: the two marked cells. So your stones on d2 and c4 reach both edges. But White has just stepped into the bridge between them.",
        moral:
          "After each of your opponent's moves, look first at whether it touches one of your bridges.",
      },
      "fourth-row": {
        title: titles["fourth-row"],
        text: "Even from the fourth row, your stone on e4 reaches the bottom if the 19 marked cells are empty. White has just played inside them. Find a move that keeps you connected.",
        moral:
          "Step towards the side that has more room, and look for a smaller template that you already know.",
      },
      escape: {
        title: titles.escape,
        text: "Your ladder along row 4 has no stone waiting for it, so pushing it to the end loses. Play ahead of it, on a cell that also threatens to join your stone on e2.",
        moral:
          "An escape that makes a threat of its own costs no time: White can stop only one of the two.",
      },
      "double-threat": {
        title: titles["double-threat"],
        text: "You have two chains on the bottom edge. Find the move that threatens to join your top chain to either of them. White can block only one.",
        moral:
          "Two threats that share no cell cannot both be stopped. A bridge is the smallest example.",
      },
      "far-block": {
        title: titles["far-block"],
        text: "You are White. Black's stones on d4 and f4 are both heading for the bottom, and no block that touches them works. Step back, and find the one cell that stops both.",
        moral:
          "A good block stands back from the attacker, and works together with your other stones.",
      },
    },
  },
};
