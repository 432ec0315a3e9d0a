import { execFile } from "node:child_process";
import { on } from "node:events";
import { copyFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import WebSocket from "ws";
import { BLACK_WINS, expect, test } from "./fixtures";

const WEB = resolve(import.meta.dirname, "../..");

/** `tsc` says what is wrong on its standard output, which a failure would otherwise leave out. */
async function run(program: string, ...words: string[]): Promise<void> {
  const path = resolve(WEB, "node_modules/.bin", program);
  await promisify(execFile)(path, words).catch(({ stdout, stderr }) => {
    throw new Error(`${program} failed:\n${stdout}${stderr}`);
  });
}

test("a client generated from the OpenAPI document compiles, and plays and reads a whole game", async ({
  site,
}) => {
  const file = (name: string): string => test.info().outputPath(name);
  await writeFile(file("openapi.json"), JSON.stringify(await site.get("/openapi.json")));
  // No route names the socket's messages, so the generator is asked for every schema.
  await run("oazapfts", "--allSchemas", file("openapi.json"), file("api.ts"));
  await copyFile(resolve(WEB, "tests/generated-client/whole-game.ts"), file("whole-game.ts"));
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "ES2022",
    skipLibCheck: true,
    rootDir: ".",
  };
  await writeFile(file("tsconfig.json"), JSON.stringify({ compilerOptions }));
  await run("tsc", "--project", file("tsconfig.json"));

  const sockets: WebSocket[] = [];
  function connect(cookie: string) {
    const socket = new WebSocket(`${site.url.replace("http", "ws")}/ws`, { headers: { cookie } });
    const frames = on(socket, "message");
    sockets.push(socket);
    return {
      send: (text: string) => socket.send(text),
      next: async () => String((await frames.next()).value[0]),
    };
  }
  try {
    const { playWholeGame } = await import(file("whole-game.js"));
    const report = await playWholeGame(site.url, connect, BLACK_WINS.split(" "));
    expect(report).toMatchObject({ winner: "black", moves: BLACK_WINS, listed: true });
    expect(report.path.split(" ").sort()).toEqual(BLACK_WINS.match(/a\d+/g).sort());
  } finally {
    for (const socket of sockets) socket.terminate();
  }
});
