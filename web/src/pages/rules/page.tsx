import type { VNode } from "preact";
import { useTitle } from "../../shell/page";
import { ExampleGame } from "./diagram";
import { Guide } from "./guide";

export function RulesPage(): VNode {
  useTitle("Rules");
  return (
    <main class="prose">
      <h1>The rules of Hex</h1>
      <p class="lead">
        Take turns placing stones. The first to join their two edges wins. New to the game? Start
        with the <a href="#guide">beginner guide</a>.
      </p>
      <ExampleGame />
      <h2>Board and setup</h2>
      <p>
        The board is a rhombus of 11×11 hexagonal cells, and it starts empty. Black owns the top and
        bottom edges, and White the left and right. Each corner cell belongs to both edges that meet
        there. A cell is named by its column and row, from a1 at the top left to k11.
      </p>
      <h2>Making a move</h2>
      <p>
        Black goes first. On your turn, put one stone on any empty cell; you cannot pass. Once
        placed, a stone never moves and is never captured.
      </p>
      <h2>Winning, and why there are no draws</h2>
      <p>
        You win the moment a chain of your stones, each touching the next, runs between your two
        edges. Hexagons always meet along a side, never just at a corner, so two chains cannot
        cross, and any wall that shuts one player out is itself a winning chain for the other. A
        full board therefore has exactly one winner.
      </p>
      <h2>This site's rulings</h2>
      <ul>
        <li>
          <strong>No swap.</strong> Tournaments and other sites may let the second player take over
          the first move. Here they cannot. Quick match alternates your colour where it can, and a
          rematch exchanges colours.
        </li>
        <li>
          <strong>No draws,</strong> and no way to offer one. You also lose by resigning or by
          running out of time.
        </li>
        <li>
          <strong>Clocks</strong> start once both players have moved. 5+5 means five minutes each,
          and five seconds more with every move.
        </li>
        <li>
          <strong>Aborting.</strong> Until both have moved, either player may abort. Each has 30
          seconds for a first move; after an invite, that waits until both are at the board. An
          aborted game has no result and changes no rating. Aborting or leaving matched games again
          and again earns a pause from matching.
        </li>
        <li>
          <strong>Leaving.</strong> Your clock runs while you are away, and after 60 seconds your
          opponent may claim the win. With no clock, an absent player loses after a day without
          moving, or a week against the computer.
        </li>
        <li>
          <strong>Ranked games</strong> need an account. Ratings start at 1500, and are marked with
          a question mark for the first 20 games. Moving first is an advantage, so a win as White is
          worth more than a win as Black.
        </li>
        <li>
          <strong>Outages.</strong> If the site itself is down, the game pauses and nobody loses
          time.
        </li>
        <li>
          <strong>The server's ruling is final,</strong> on moves and on time.
        </li>
      </ul>
      <h2 id="guide">Beginner guide</h2>
      <Guide Heading="h3" />
    </main>
  );
}

export function GuidePage(): VNode {
  useTitle("Beginner guide");
  return (
    <main class="prose">
      <h1>Beginner guide</h1>
      <p class="lead">
        Four steps to your first game. The details are in the <a href="/rules">rules</a>.
      </p>
      <Guide Heading="h2" />
    </main>
  );
}
