/**
 * The keys that lie beside BullMQ's. Each batch has a queue of its own, an announcement that lapses unless
 * it is renewed, and an inbox for greetings and replies. Any of them may vanish, and is then made again.
 */

import type { Redis } from "ioredis";
import { unlessThrown } from "../../../core/unless-thrown.ts";
import { type Announcement, type Greeting, isAnnouncement, type Reply } from "./messages.ts";

export const PREFIX = "bayes-grader";
/** How often announcements and greetings are repeated. */
export const BEAT_MS = 1000;
/** After this much silence, a batch or a worker counts as gone. */
export const SILENCE_MS = 10_000;

const BATCHES = `${PREFIX}:batches`;
const BATCH_ID = /^[\da-f-]{36}$/;
const announcementKey = (batch: string): string => `${PREFIX}:${batch}:announcement`;
const inboxKey = (batch: string): string => `${PREFIX}:${batch}:inbox`;

/** A message to a batch that has ended must not leave a key behind. */
const POST_IF_ANNOUNCED =
  'if redis.call("EXISTS", KEYS[1]) == 1 then redis.call("RPUSH", KEYS[2], ARGV[1]) end';

const parsed = (text: string): unknown => unlessThrown(() => JSON.parse(text));

export async function announce(redis: Redis, batch: string, needs: Announcement): Promise<void> {
  await redis.set(announcementKey(batch), JSON.stringify(needs), "PX", SILENCE_MS);
  await redis.zadd(BATCHES, "NX", Date.now(), batch);
}

/** Removes every key of a batch, unless it is still announced. */
export async function clearIfEnded(redis: Redis, batch: string): Promise<void> {
  if (await redis.exists(announcementKey(batch))) return;
  for await (const keys of redis.scanStream({ match: `${PREFIX}:${batch}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.unlink(keys);
  }
  await redis.zrem(BATCHES, batch);
}

export async function withdraw(redis: Redis, batch: string): Promise<void> {
  await redis.del(announcementKey(batch));
  await clearIfEnded(redis, batch);
}

/** The running batches by id, oldest first. What a killed one left is cleared on the way. */
export async function runningBatches(redis: Redis): Promise<Map<string, Announcement>> {
  const running = new Map<string, Announcement>();
  for (const batch of (await redis.zrange(BATCHES, 0, -1)).filter((id) => BATCH_ID.test(id))) {
    const needs = parsed((await redis.get(announcementKey(batch))) ?? "");
    if (isAnnouncement(needs)) running.set(batch, needs);
    else await clearIfEnded(redis, batch);
  }
  return running;
}

export async function post(redis: Redis, batch: string, message: Greeting | Reply): Promise<void> {
  await redis.eval(POST_IF_ANNOUNCED, 2, announcementKey(batch), inboxKey(batch), JSON.stringify(message));
}

/** Waits a while for the next message, unchecked. This blocks the connection. */
export async function nextMessage(redis: Redis, batch: string): Promise<unknown> {
  const popped = await redis.blpop(inboxKey(batch), SILENCE_MS / 1000);
  return popped ? parsed(popped[1]) : undefined;
}
