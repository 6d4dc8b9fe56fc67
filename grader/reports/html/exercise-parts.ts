/** What an exercise's feedback and its handout have in common. */
import type { Course, Question } from "../../course/course.ts";
import { type Html, html } from "./html.ts";

export const EXERCISE_STYLE = `
.exercise > header { display: flex; gap: 1rem; align-items: end; justify-content: space-between; margin-top: 2.5rem;
  padding-bottom: .5rem; border-bottom: 2px solid var(--ink); break-after: avoid; break-inside: avoid; }
.exercise > header h2 { min-width: 0; margin: 0; }
.exercise > header b { flex: none; font-size: 1.1rem; line-height: 1.35; }`;

export const exerciseHeader = ({ id, title }: Pick<Question, "id" | "title">, marks: string | false): Html =>
  html`<header><h2><span class="eyebrow">Exercise ${id}</span> ${title}</h2>${marks && html`<b>${marks}</b>`}</header>`;

export const partLabel = (part?: string | number): Html | false =>
  part !== undefined && html`<span class="soft">(${part})</span> `;

export const creditOf = ({ sheets }: Course, { sheet }: Question): string | undefined =>
  sheet === undefined ? undefined : sheets?.[sheet]?.credit;
