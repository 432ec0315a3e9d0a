/** The tab's one socket. It reconnects by itself, and notices when it has died silently. */

import { signal } from "@preact/signals";
import type { ClientMessage, ServerMessage } from "../protocol";
import { databaseAway } from "../shell/notices";
import { RequestError } from "./api";
import { CookiesBlocked, signIn } from "./sign-in";

export type ConnectionState = "connecting" | "open" | "reconnecting" | "cookies_blocked";
export type Outgoing = ClientMessage & { request_id?: string };
/**
 * `stale` says that messages may have come late, so that clocks set from them could be ahead. `lost`
 * says that the socket has died, or that an attempt to open one has failed.
 */
export type Incoming = ServerMessage | { type: "stale" } | { type: "lost" };

const CHECK_EVERY_MS = 500;
const PING_AFTER_MS = 2000;
const SLOW_ANSWER_MS = 1000;
const DEAD_AFTER_MS = 4000;
const HELLO_WITHIN_MS = 10_000;
const RETRY_MS = { first: 200, longest: 3000 };
/** The server's close code for a session that has ended. */
const SIGNED_OUT = 4001;
/** Time for the cookie of another tab's sign-in to land, where there are no locks to wait on. */
const NEW_COOKIE_MS = 1500;
/** Lets the server drop this tab's dead socket as soon as it has a new one. */
const TAB = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

export class Connection {
  readonly state = signal<ConnectionState>("connecting");
  private readonly listeners = new Set<(message: Incoming) => void>();
  private socket: WebSocket | null = null;
  private heardAt = 0;
  /** Since when a `hello` or the answer to a ping has been awaited. */
  private askedAt: number | null = null;
  /** The wall clock minus the monotonic one. It jumps when the device has slept. */
  private drift = Date.now() - performance.now();
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | null = null;

  start(): void {
    void this.connect();
    setInterval(() => this.check(), CHECK_EVERY_MS);
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => {
      this.send({ type: "visibility", visible: !document.hidden });
      if (!document.hidden) this.wake();
    });
  }

  /** Returns the way to stop listening. */
  listen(listener: (message: Incoming) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Dropped unless connected. What must survive a reconnect is sent again on `hello`. */
  send(message: Outgoing): void {
    if (this.state.peek() === "open") this.socket?.send(JSON.stringify(message));
  }

  private async connect(): Promise<void> {
    this.retry = null;
    try {
      await signIn();
    } catch (error) {
      // A page that opens during an outage has no socket to be told by.
      databaseAway.value = error instanceof RequestError && error.code === "unavailable";
      if (error instanceof CookiesBlocked) this.state.value = "cookies_blocked";
      else this.reconnect();
      return;
    }
    // Of two attempts that overlap, the first keeps its socket.
    if (this.socket) return;
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws?tab=${TAB}`);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) =>
      this.reconnect(code === SIGNED_OUT ? NEW_COOKIE_MS : undefined);
    this.askedAt = performance.now();
  }

  /** Connects afresh, under whatever cookie the browser has now. */
  restart(): void {
    // Otherwise an attempt is already waiting for the session lock.
    if (this.socket || this.retry !== null) this.reconnect(0);
  }

  private reconnect(afterMs?: number): void {
    clearTimeout(this.retry ?? undefined);
    if (this.socket) {
      Object.assign(this.socket, { onmessage: null, onclose: null }).close();
      this.socket = null;
    }
    this.state.value = afterMs === undefined ? "reconnecting" : "connecting";
    if (afterMs === undefined) this.emit({ type: "lost" });
    const pause = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.retry = setTimeout(() => this.connect(), afterMs ?? pause * (0.5 + Math.random() / 2));
  }

  private receive(message: ServerMessage): void {
    // Only `hello` ends the wait for it, so a socket that never brings one is replaced.
    if (this.state.peek() !== "open" && message.type !== "hello") return;
    this.heardAt = performance.now();
    const waited = this.heardAt - (this.askedAt ?? this.heardAt);
    this.askedAt = null;
    if (message.type === "hello") {
      this.failures = 0;
      this.state.value = "open";
      if (document.hidden) this.send({ type: "visibility", visible: false });
    }
    this.emit(message);
    if (waited > SLOW_ANSWER_MS && message.type !== "hello") this.emit({ type: "stale" });
  }

  private emit(message: Incoming): void {
    for (const listener of [...this.listeners]) listener(message);
  }

  private check(): void {
    const now = performance.now();
    const drifted = Math.abs(Date.now() - now - this.drift) > SLOW_ANSWER_MS;
    this.drift = Date.now() - now;
    if (drifted) this.wake();
    if (!this.socket) return;
    if (this.askedAt === null) {
      if (now - this.heardAt > PING_AFTER_MS && !document.hidden) this.ping();
    } else if (
      now - this.askedAt >
      (this.state.peek() === "open" ? DEAD_AFTER_MS : HELLO_WITHIN_MS)
    ) {
      this.reconnect();
    }
  }

  private ping(): void {
    this.askedAt ??= performance.now();
    this.send({ type: "ping" });
  }

  /** The tab or the network is back: catch up now instead of at the next timer. */
  private wake(): void {
    if (this.retry !== null) {
      clearTimeout(this.retry);
      void this.connect();
    } else if (this.state.peek() === "open") {
      this.ping();
      this.emit({ type: "stale" });
    }
  }
}
