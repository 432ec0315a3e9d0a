import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const ROOT = resolve(import.meta.dirname, "../../..");
const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/hex-server");

/** A real server with a database of its own. */
export class Site {
  url = "http://127.0.0.1:0";
  /** The first admin's, as the server printed it. */
  claimLink;
  folder;
  process;

  async start(...flags) {
    this.folder ??= await mkdtemp(join(tmpdir(), "hex-"));
    const where = ["--listen", new URL(this.url).host, "--data-dir", this.folder];
    // `scripts/test` names programs that make a cluster faster.
    const { PATH, HEX_POSTGRES_BIN } = process.env;
    this.process = spawn(PROGRAM, ["serve", ...where, ...flags], {
      env: { PATH, HEX_POSTGRES_BIN, RUST_LOG: "error" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(this.process.stdout)) {
      if (line.startsWith("Hex is running")) this.url = line.match(/http:\S+/)[0];
      if (line.includes("/admin#")) this.claimLink = line;
      if (line.includes("Ctrl-C")) return;
    }
    throw new Error("the server did not start");
  }

  async stop(signal = "SIGTERM") {
    if (this.process.kill(signal)) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    await rm(this.folder, { recursive: true, force: true });
  }

  async operator(...words) {
    const env = { PATH: process.env.PATH };
    await promisify(execFile)(PROGRAM, [...words, "--data-dir", this.folder], { env });
  }

  async get(path) {
    return (await fetch(`${this.url}/api/v1${path}`)).json();
  }
}
