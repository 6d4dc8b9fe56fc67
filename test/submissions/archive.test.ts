import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UnreadableSubmission } from "../../grader/core/errors.ts";
import { extractZip } from "../../grader/submissions/archive.ts";
import { folderOf, zipOf } from "./support.ts";

const limits = { maxBytes: 2e6, maxFiles: 10, maxDepth: 3, maxFileBytes: 1.5e6 };
const altered = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

function unpack(bytes) {
  const folder = folderOf({ "work.zip": bytes });
  const out = join(folder, "out");
  return { folder, out, done: extractZip(join(folder, "work.zip"), out, limits) };
}

test("each bad entry is reported and costs no other", async () => {
  const files = {
    "up/escape.py": "x",
    link: "../elsewhere",
    "a/b/c/d/deep.py": "x",
    "huge.csv": "0".repeat(1.6e6),
    "damaged.py": "intact",
    "twin-1.py": "first",
    "twin-2.py": "second",
    "Übung 2/θ.py": "good",
  };
  const zip = await zipOf(files, (path) => ({
    mode: path === "link" ? 0o120777 : 0o100644,
    compress: path === "huge.csv",
  }));
  const { folder, out, done } = unpack(
    altered(altered(altered(zip, "up/", "../"), "intact", "broken"), "twin-2", "twin-1"),
  );
  const { files: written, skipped } = await done;
  expect(written).toEqual(["twin-1.py", "Übung 2/θ.py"]);
  expect(skipped.map(({ reason }) => reason)).toEqual(
    [/outside/, /link/, /3 folders deep/, /larger/, /damaged/, /same name/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  expect(readFileSync(join(out, "twin-1.py"), "utf8")).toBe("first");
  expect(readdirSync(folder).sort()).toEqual(["out", "work.zip"]);
  expect(readdirSync(out).sort()).toEqual(["twin-1.py", "Übung 2"]);
});

test.each([
  [
    "many files",
    () => zipOf(Object.fromEntries([..."abcdefghijk"].map((name) => [name, ""]))),
    /more than 10 files/,
  ],
  ["many bytes", () => zipOf({ a: "0".repeat(1.1e6), b: "0".repeat(1.1e6) }), /more than 2 MB/],
  ["no zip", () => "plain text", /work.zip cannot be opened as a zip/],
  ["cut short", async () => (await zipOf({ a: "x" })).subarray(0, 60), /cannot be opened as a zip/],
])("a zip is refused before anything is written: %s", async (_, make, message) => {
  const { out, done } = unpack(await make());
  await expect(done).rejects.toThrow(UnreadableSubmission);
  await expect(done).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

test("an entry cannot outgrow its declared size", async () => {
  const zip = await zipOf({ big: "0".repeat(5e6), small: "x" });
  zip.writeUInt32LE(100, zip.indexOf("PK\x01\x02") + 24);
  expect(await unpack(zip).done).toMatchObject({ files: ["small"], skipped: [{ path: "big" }] });
});
