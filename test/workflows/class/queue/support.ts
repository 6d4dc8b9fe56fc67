import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished, vi } from "vitest";
import { folderWith, startGrade } from "../../../support/grade.ts";

export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 20 });

/** A loopback port that was ours a moment ago. */
export async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A Redis of the test's own, which keeps nothing on disk. */
export async function startRedis(password = "open-sesame") {
  const port = await closedPort();
  const options = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", password];
  const cwd = folderWith();
  let server: ChildProcess;
  async function start() {
    let log = "";
    server = spawn("redis-server", options, { cwd });
    server.stdout.on("data", (text) => (log += text));
    await until(() => log.includes("Ready to accept"));
  }
  await start();
  const url = `redis://:${password}@127.0.0.1:${port}`;
  const client = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => {
    client.disconnect();
    server.kill("SIGKILL");
  });
  return {
    url,
    client,
    keys: () => client.keys("*"),
    async restart() {
      server.kill("SIGKILL");
      await once(server, "exit");
      await start();
    },
  };
}

/** Starts a command that is killed, at the latest, when the test ends. */
export function running(args, options) {
  const started = startGrade(args, options);
  onTestFinished(() => void started.child.kill("SIGKILL"));
  return { ...started, says: (text) => until(() => started.output.stderr.includes(text)) };
}

/** A worker with a temporary folder of its own, where the job in hand shows. */
export function startWorker(url, ...args) {
  const temporary = folderWith();
  const worker = running(["worker", "--queue", url, "--jobs", "1", "--no-sandbox", ...args], {
    cwd: folderWith(),
    env: { TMPDIR: temporary },
  });
  return { ...worker, temporary };
}
