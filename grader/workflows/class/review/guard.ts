/** Keeps other users of this machine, other sites and students' files from acting as the marker. */
import { timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { sha256 } from "../../../core/hash.ts";

/** Only our own script runs, and nothing is fetched from elsewhere. KaTeX's markup needs inline styles. */
const PAGE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; " +
  "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** For a student's file, wherever it is opened: no script, no origin and no requests. */
export const FILE_POLICY =
  "sandbox; default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:; frame-ancestors 'self'";

/** Browsers show no PDF in a sandbox. Their viewer has an origin of its own. */
export const PDF_POLICY = "frame-ancestors 'self'";

const LOOPBACK = /^(?:127\.0\.0\.1|localhost):\d+$/;

const isSame = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));

export const guard =
  (secret: string): MiddlewareHandler =>
  async (context, next) => {
    const { host = "", origin } = context.req.header();
    const isFromPage = origin === undefined ? context.req.method === "GET" : origin === `http://${host}`;
    context.header("Content-Security-Policy", PAGE_POLICY);
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Referrer-Policy", "same-origin");
    context.header("Cross-Origin-Resource-Policy", "same-origin");
    context.header("Cache-Control", "no-store");
    if (LOOPBACK.test(host) && isFromPage && isSame(context.req.path.split("/")[1], secret)) return next();
    return context.text('Open the whole address that "grade review" printed.', 403);
  };
