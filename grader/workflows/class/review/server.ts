/** `grade review`: the page, and what it asks for, on loopback. */

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { GradeError, messageOf } from "../../../core/errors.ts";
import { builtFile } from "../../../core/package-files.ts";
import { MATHS_STYLE } from "../../../reports/html/maths-style.ts";
import { PAGE_STYLE } from "../../../reports/html/page.ts";
import { FIGURE_STYLE } from "../../../reports/plots/figure.ts";
import { decide } from "./decide.ts";
import { FILE_POLICY, guard, PDF_POLICY } from "./guard.ts";
import { LiveClass } from "./live-class.ts";
import { runAgain } from "./run-again.ts";
import { classView, overviewOf } from "./views/class.ts";
import { fileAt, fileViews } from "./views/files.ts";
import { memberAt, type Viewing } from "./views/marks.ts";
import { studentView } from "./views/student.ts";
import { answerView, taskView } from "./views/task.ts";

const SHELL = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Review</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="style.css">
<script type="module" src="main.js"></script>
</head>
<body></body>
</html>`;

function pageRoutes(): Hono {
  const read = (...path: string[]): string => readFileSync(builtFile(...path), "utf8");
  const style =
    read("katex", "katex.min.css") + MATHS_STYLE + PAGE_STYLE + FIGURE_STYLE + read("review", "style.css");
  const script = read("review", "main.js");
  return new Hono()
    .get("/style.css", (c) => c.body(style, 200, { "Content-Type": "text/css" }))
    .get("/main.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript" }))
    .get("/fonts/:font{[\\w-]+\\.woff2}", (c) =>
      c.body(readFileSync(builtFile("katex", "fonts", c.req.param("font"))), 200, {
        "Content-Type": "font/woff2",
      }),
    );
}

function classRoutes(live: LiveClass, marker: string): Hono {
  const viewing = async (c: Context): Promise<Viewing> => ({
    ...(await live.now()),
    showsNames: c.req.query("names") === "true",
  });
  return new Hono()
    .get("/api/revision", async (c) => c.json((await live.now()).revision))
    .get("/api/overview", async (c) => c.json(overviewOf(await live.now(), marker)))
    .get("/api/class", async (c) => c.json(await classView(await viewing(c))))
    .get("/api/tasks/:task", async (c) =>
      c.json(taskView(await viewing(c), c.req.param("task"), c.req.query("outcome"))),
    )
    .get("/api/tasks/:task/:ref", async (c) => {
      const { task, ref } = c.req.param();
      return c.json(await answerView(await viewing(c), task, ref, c.req.query("alone") === "true"));
    })
    .get("/api/students/:ref", async (c) => c.json(await studentView(await viewing(c), c.req.param("ref"))))
    .get("/api/students/:ref/files", async (c) =>
      c.json(await fileViews(await viewing(c), c.req.param("ref"))),
    )
    .post("/api/students/:ref/run", async (c) => {
      await runAgain(live.store.folder, memberAt(await live.now(), c.req.param("ref")).submitter.id);
      return c.json({});
    })
    .post("/api/decisions", async (c) => {
      const request = await c.req.json().catch(() => undefined);
      return c.json({ id: decide(await live.now(), marker, request) });
    })
    .get("/files/:ref/:index", async (c) => {
      const { ref, index } = c.req.param();
      const { bytes, shownAs, type } = await fileAt(await live.now(), ref, Number(index));
      return c.body(bytes, 200, {
        "Content-Type": type,
        "Content-Security-Policy": shownAs === "pdf" ? PDF_POLICY : FILE_POLICY,
        "Content-Disposition": shownAs === "pdf" || shownAs === "page" ? "inline" : "attachment",
      });
    });
}

export interface ReviewServer {
  /** With its secret, which is new at each start. */
  address: string;
  close(): void;
}

export async function serveReview(out: string, marker: string): Promise<ReviewServer> {
  const live = new LiveClass(out);
  await (await live.now()).standings();
  const secret = randomBytes(24).toString("hex");
  const app = new Hono()
    .use(guard(secret))
    .get(`/${secret}`, (c) => c.redirect(`/${secret}/`))
    .get(`/${secret}/`, (c) => c.html(SHELL))
    .route(`/${secret}`, pageRoutes())
    .route(`/${secret}`, classRoutes(live, marker))
    .onError((error, c) => c.text(messageOf(error), error instanceof GradeError ? 400 : 500));
  const server = createAdaptorServer({ fetch: app.fetch }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { address: `http://127.0.0.1:${port}/${secret}/`, close: () => server.close() };
}
