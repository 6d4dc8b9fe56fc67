import { once } from "node:events";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../../../grader/workflows/class/queue/connect.ts";

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s sends the server names %j", async (host, expected) => {
  const names = new Set();
  // The name comes before any certificate is needed, so the server can do without one.
  const server = createServer({
    SNICallback(name, done) {
      names.add(name);
      done(new Error("No certificate."));
    },
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  await expect(connect(`rediss://${host}:${server.address().port}`)).rejects.toThrow("Cannot use Redis");
  expect([...names]).toEqual(expected);
});
