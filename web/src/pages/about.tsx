import type { VNode } from "preact";
import { useTitle } from "../shell/page";
import { ExampleGame } from "./rules/diagram";

export function AboutPage(): VNode {
  useTitle("About");
  return (
    <main class="prose">
      <h1>About Hex</h1>
      <p class="lead">
        Hex is a connection game from the twentieth century. It takes a minute to learn, and it can
        never end in a draw.
      </p>
      <ExampleGame />
      <h2>Invented twice</h2>
      <p>
        The Danish mathematician Piet Hein and the American mathematician John Nash each came up
        with the game, neither knowing of the other's work.
      </p>
      <h2>A quiet fight</h2>
      <p>
        No stone is ever captured, yet no move is peaceful. The only way to stop your opponent for
        good is to finish your own chain, so each stone is a route and a block at once. Moving first
        is a real advantage: Black tries to keep it, and White to take it away.
      </p>
      <h2>This site</h2>
      <p>
        Anyone can play here at once, without an account. Every move is saved before either player
        sees it, so a game survives a reload, a lost signal and even a restart of the site. The
        software is free, under the MIT and Apache 2.0 licences, and a club can host its own copy.
      </p>
      <p>
        Cookies remember who you are, and do nothing else. Games are public: anyone may watch them
        and replay them.
      </p>
      <h2>Further reading</h2>
      <p>
        For a general reference on the game and its history, visit the{" "}
        <a href="https://library.ethz.ch/" rel="noreferrer">
          ETH Library
        </a>
        .
      </p>
    </main>
  );
}
