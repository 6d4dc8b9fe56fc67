/** The line to a kernel. It is a socket because base R cannot both write to a child process and read from it. */

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Language } from "../../../core/language.ts";
import { type DriverReply, REPLY_MARK, type Request } from "../../../core/protocol.ts";
import { readReply } from "../../../execution/runner/read-reply.ts";
import type { Command, Done, KernelRequest, Spent } from "./protocol.ts";

const CONNECT_MS = 60_000;

const UNREADABLE: DriverReply = { failure: { kind: "exception", message: "The result could not be read." } };

export interface Kernel {
  language: Language;
  nextCommand(): Promise<Command>;
  ask(request: KernelRequest, seconds: number): Promise<Spent & { replies: DriverReply[] }>;
  finish(done: Done): void;
  /** Settles when the kernel hangs up, as on an interrupt. Whatever is waiting for it then waits for ever. */
  gone: Promise<unknown>;
}

/** Only this machine can connect, and only the kernel has read the password. */
async function accept(
  announce: (line: string) => void,
): Promise<{ socket: Socket; lines: AsyncIterator<string> }> {
  const password = randomBytes(16).toString("hex");
  const server = createServer({ noDelay: true }).listen(0, "127.0.0.1");
  await once(server, "listening");
  announce(`${(server.address() as AddressInfo).port} ${password}`);
  const giveUp = setTimeout(() => server.close(), CONNECT_MS);
  return new Promise((resolve) => {
    server.on("connection", async (socket) => {
      const input = createInterface({ input: socket, crlfDelay: Infinity });
      for (const emitter of [socket, input]) emitter.on("error", () => socket.destroy());
      const lines = input[Symbol.asyncIterator]();
      const first = await lines.next().catch(() => undefined);
      if (first?.value !== password) return socket.destroy();
      clearTimeout(giveUp);
      server.close();
      resolve({ socket, lines });
    });
  });
}

/** Announces a port and a password, and waits for the kernel to connect with them. */
export async function connectKernel(language: Language, announce: (line: string) => void): Promise<Kernel> {
  const { socket, lines } = await accept(announce);
  const send = (request: object): void =>
    void socket.write(`${language.driver.encode(request as Request)}\n`);
  async function nextLine(): Promise<string> {
    const next = await lines.next().catch(() => undefined);
    if (!next || next.done) return new Promise(() => {});
    return next.value || nextLine();
  }
  return {
    language,
    gone: new Promise((resolve) => socket.once("close", resolve)),
    nextCommand: async () => JSON.parse(await nextLine()),
    async ask(request, seconds) {
      send({ ...request, seconds });
      const replies: DriverReply[] = [];
      let line = await nextLine();
      for (; line.startsWith(REPLY_MARK); line = await nextLine())
        replies.push(readReply(line.slice(REPLY_MARK.length)) ?? UNREADABLE);
      return { ...JSON.parse(line), replies };
    },
    finish: send,
  };
}
