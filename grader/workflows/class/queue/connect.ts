import { isIP } from "node:net";
import { Redis } from "ioredis";
import { messageOf, RunStopped } from "../../../core/errors.ts";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

export interface Connection {
  redis: Redis;
  /** The host and port: all of the address that may be printed. */
  place: string;
}

function placeOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isWhole = url?.hostname && /^rediss?:$/.test(url.protocol) && /^(\/\d*)?$/.test(url.pathname);
  if (url && isWhole && !url.search && !url.hash) return url.host;
  throw new RunStopped(
    "--queue takes an address such as redis://HOST:6379, or rediss://HOST for TLS. " +
      "Give any password in BAYES_GRADER_REDIS_PASSWORD.",
  );
}

/** Fails at once if Redis is not there. Once connected, commands wait for it to come back. */
export async function connect(address: string): Promise<Connection> {
  const place = placeOf(address);
  const url = new URL(address);
  url.password ||= encodeURIComponent(process.env.BAYES_GRADER_REDIS_PASSWORD ?? "");
  const redis = new Redis(url.href, {
    // Node names the server only when told to, and an address is no name.
    ...(url.protocol === "rediss:" &&
      !isIP(url.hostname.replace(/^\[|\]$/g, "")) && { tls: { servername: url.hostname } }),
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${CONNECT_MS / 1000} s`)), CONNECT_MS);
      // The listener stays, so that later errors are not thrown: they only mean another try.
      redis.on("error", reject).connect().then(resolve, reject);
    });
    return { redis, place };
  } catch (error) {
    redis.disconnect();
    const reason = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new RunStopped(
      `Cannot use Redis at ${place} (${reason}). Check that it is running, and the address and password.`,
    );
  } finally {
    clearTimeout(timer);
  }
}
