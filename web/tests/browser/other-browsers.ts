/**
 * Firefox and WebKit as a system installs them. Playwright drives only its own patched builds of
 * those, so these speak the W3C's protocols: WebDriver BiDi to Firefox, and WebDriver to WebKit.
 */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";

/** One window of a phone's size. WebKit's cannot be narrower than its toolbar, about 450 px. */
export interface Tab {
  open(url: string): Promise<unknown>;
  /** Runs a script's expression, whose value is a string. */
  evaluate(expression: string): Promise<string>;
  /** Real input, as both protocols describe it. */
  perform(actions: object[]): Promise<unknown>;
}

const WINDOW = { width: 360, height: 700 };

/** A browser's processes, its home folder, and a proxy that keeps it from reaching beyond loopback. */
export class Sandbox {
  private readonly processes: ChildProcess[] = [];

  private constructor(
    readonly home: string,
    private readonly proxy: Server,
  ) {}

  static async create(): Promise<Sandbox> {
    return new Sandbox(await mkdtemp(join(tmpdir(), "hex-browser-")), await listenAndRefuse());
  }

  get proxyPort(): number {
    return portOf(this.proxy);
  }

  /** Fails if the program is not installed. */
  async run(program: string, flags: string[], env: object = {}): Promise<ChildProcess> {
    const child = spawn(program, flags, {
      env: { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, LANG: "C.UTF-8", ...env },
      // A group of its own, so that its helpers end with it.
      detached: true,
    });
    await once(child, "spawn");
    this.processes.unshift(child);
    return child;
  }

  async remove(): Promise<void> {
    for (const child of this.processes) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    this.proxy.close();
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function listenAndRefuse(): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

async function firstMatch(output: Readable, pattern: RegExp): Promise<string> {
  const lines: string[] = [];
  for await (const line of createInterface(output)) {
    const [found] = line.match(pattern) ?? [];
    if (found) {
      output.resume();
      return found;
    }
    lines.push(line);
  }
  throw new Error(`The program ended before it was ready:\n${lines.join("\n")}`);
}

export async function startFirefox(sandbox: Sandbox): Promise<Tab> {
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": sandbox.proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": sandbox.proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "app.update.disabledForTesting": true,
    "datareporting.policy.dataSubmissionEnabled": false,
    "datareporting.healthreport.uploadEnabled": false,
    "dom.push.connection.enabled": false,
    "ui.prefersReducedMotion": 1,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  await writeFile(join(sandbox.home, "user.js"), lines);
  const firefox = await sandbox.run(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--no-remote", "--profile", sandbox.home, "--remote-debugging-port=0"],
    { MOZ_CRASHREPORTER_DISABLE: "1" },
  );
  const socket = new WebSocket(`${await firstMatch(firefox.stderr, /ws:\S+/)}/session`);
  await once(socket, "open");

  let id = 0;
  /** One at a time. No event is subscribed to, so the next message is the answer. */
  async function command(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const { result, error, message } = JSON.parse(String((await once(socket, "message"))[0]));
    if (error || result.exceptionDetails) {
      throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`, { cause: error });
    }
    return result;
  }
  await command("session.new", { capabilities: {} });
  const { context } = await command("browsingContext.create", { type: "tab" });
  await command("browsingContext.setViewport", { context, viewport: WINDOW }).catch((error) => {
    // Firefox 115 lacks the command, and plays at its usual size.
    if (error.cause !== "unknown command") throw error;
  });
  return {
    open: (url) => command("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const call = { expression, target: { context }, awaitPromise: false };
      return (await command("script.evaluate", call)).result.value;
    },
    perform: (actions) => command("input.performActions", { context, actions }),
  };
}

export async function startWebKit(sandbox: Sandbox): Promise<Tab> {
  const screen = await sandbox.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  const display = await firstMatch(screen.stdout, /\d+/);
  // The driver cannot be asked to choose a port.
  const placeholder = await listenAndRefuse();
  const port = portOf(placeholder);
  await once(placeholder.close(), "close");
  const driver = await sandbox.run("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
  });
  for (const output of [driver.stdout, driver.stderr]) output.resume();
  const origin = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${origin}/status`)).toPass({ timeout: 20_000 });

  async function post(path: string, body: object) {
    const response = await fetch(origin + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const refusing = `127.0.0.1:${sandbox.proxyPort}`;
  const proxy = {
    proxyType: "manual",
    httpProxy: refusing,
    sslProxy: refusing,
    noProxy: ["127.0.0.1"],
  };
  const { sessionId } = await post("/session", { capabilities: { alwaysMatch: { proxy } } });
  const session = `/session/${sessionId}`;
  await post(`${session}/window/rect`, WINDOW);
  return {
    open: (url) => post(`${session}/url`, { url }),
    evaluate: (expression) =>
      post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => post(`${session}/actions`, { actions }),
  };
}
