// Loads a JavaScript or TypeScript submission statement by statement and calls it.
import { readSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import type { CallRequest } from "../../../core/call-request.ts";
import { REPLY_MARK, type Request } from "../../../core/protocol.ts";
import { prepareEnvironment, seedableRandom } from "./environment.ts";
import { describeError, lacking, NotAFunction } from "./failures.ts";
import { REHEARSAL } from "./rehearsal.ts";
import { TopLevel } from "./top-level.ts";
import { callWith, toJson } from "./values.ts";

// The submission shares this process's globals, and may replace them.
const { parse, stringify } = JSON;
const { reallyExit } = process as unknown as { reallyExit(code: number): never };
const [read, write, nextTurn] = [readSync, writeSync, setImmediate];

/** Blocks, so that the submission's timers cannot run between requests. */
function readRequest(buffer: Buffer): Request {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== 0x0a) {
    const length = read(0, buffer);
    if (length === 0) reallyExit(0);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
  return parse(Buffer.concat(chunks).toString());
}

class Session {
  private readonly topLevel: TopLevel;
  private readonly seed = seedableRandom();
  private giveUp = (_error: unknown): void => {};

  constructor(private readonly start: Extract<Request, { op: "start" }>) {
    const path = resolve(start.file);
    this.topLevel = new TopLevel(path);
    prepareEnvironment(path);
    this.seed(start.seed);
    // A stray callback's error matters only if it leaves a promise waiting, with nothing else to run.
    let strayError: unknown;
    process.on("uncaughtException", (error) => {
      strayError = error;
    });
    process.on("beforeExit", () => {
      const error = strayError ?? new Error("the code waits for a promise that never settles.");
      strayError = undefined;
      nextTurn(() => this.giveUp(error));
    });
  }

  async serve(request: Request): Promise<void> {
    const { topLevel } = this;
    if (request.op === "start") await this.reply(() => process.cwd());
    else if (request.op === "parse") {
      for (const block of request.blocks) await this.reply(() => topLevel.parse(block, request.sketches));
    } else if (request.op === "run") {
      let going = true;
      for (const { id, seed } of request.statements) {
        if (going) going = await this.reply(() => this.run(id, seed));
        else await this.reply(() => null);
      }
    } else if (request.op === "names") {
      await this.reply(() => topLevel.names());
    } else if (request.op === "read") await this.reply(() => this.read(request.name));
    else await this.call(request);
  }

  private async run(id: number, seed: number | undefined): Promise<unknown> {
    if (seed !== undefined) this.seed(seed);
    lacking.clear();
    return { added: await this.topLevel.run(id), lacks: [...lacking] };
  }

  private read(name: string): unknown {
    const value = this.topLevel.lookUp(name);
    this.seed(this.start.seed);
    return typeof value === "function" ? value() : value;
  }

  private async call({ name, forms, functions, calls }: CallRequest): Promise<void> {
    const natives = functions.map((source) => new Function(`return (${source});`)());
    for (const { args, seed } of calls) {
      await this.reply(() => {
        const callee = this.topLevel.lookUp(name);
        if (typeof callee !== "function")
          throw new NotAFunction(`${name} is of type ${typeof callee}, not a function.`);
        if (seed !== undefined) this.seed(seed);
        return callWith(callee, args, forms, natives);
      });
    }
  }

  /** Sends a value or its failure, and tells whether it was a value. */
  private async reply(compute: () => unknown): Promise<boolean> {
    let line: string;
    try {
      const value = await new Promise((settle, reject) => {
        this.giveUp = reject;
        Promise.resolve(compute()).then(settle, reject);
      });
      line = `"value":${toJson(value)}`;
    } catch (error) {
      line = `"failure":${stringify(describeError(error))}`;
    }
    const bytes = Buffer.from(`\n${REPLY_MARK}{${line}}\n`);
    for (let sent = 0; sent < bytes.length; ) sent += write(this.start.descriptor, bytes, sent);
    return line.startsWith('"value"');
  }
}

async function serveAll(nextRequest: () => Request | undefined): Promise<void> {
  let session: Session | undefined;
  for (let request = nextRequest(); request; request = nextRequest()) {
    if (request.op === "start") session = new Session(request);
    await session?.serve(request);
  }
}

export function serve(): void {
  const buffer = Buffer.allocUnsafe(1 << 16);
  serveAll(() => readRequest(buffer)).catch((error) => {
    write(2, `${error}\n`);
    reallyExit(1);
  });
}

export async function rehearse(afterwards: () => void): Promise<void> {
  await serveAll(() => REHEARSAL.shift());
  afterwards();
  reallyExit(0);
}
