import type { TaskResult } from "../../../schemas/result.ts";
import { plainText } from "../plain-text.ts";
import { type Html, html } from "./html.ts";
import { typesetUntrusted } from "./markdown.ts";

/** A student's words and pictures. Nothing in them runs or is fetched: a browser runs no script in an SVG that is an `<img>`. */
export function writtenAnswer({ answer, pictures = [] }: TaskResult): Html | false {
  const images = pictures
    .filter((picture) => picture.startsWith("data:image/"))
    .map((picture, at) => html`<img src="${picture}" alt="Picture ${at + 1} of the answer">`);
  if (!answer && images.length === 0) return false;
  return html`<div class="answer" dir="auto">${answer && typesetUntrusted(plainText(answer))}${images}</div>`;
}
