/** Cuts a document into what stands under each task's heading. docs/written-answers.md states the rules. */

import type { Language } from "../../core/language.ts";
import { normaliseName } from "../../core/names.ts";
import type { WriteUp } from "../../core/source-file.ts";
import type { Block } from "./blocks.ts";
import { CLOSING_TITLE, fingerprintsIn, ownWords } from "./given.ts";
import { type Heading, headingOf, LABEL, NEW_PART, PART_OF_ANSWER, UNDERLINE } from "./headings.ts";
import { replacePictures } from "./pictures.ts";

export { markdownBlocks, notebookBlocks } from "./blocks.ts";

/** Normalised names. */
export interface TaskNames {
  all: Set<string>;
  /** Those that a person marks. */
  written: Set<string>;
}

/** A line of prose, or a whole block of code. */
interface Item {
  block: Block;
  text: string;
  line: number;
  heading?: Heading;
}

interface Section {
  writeUp: WriteUp;
  level: number;
  /** Another heading has come. Its words are kept, as they may go on with the answer, but not its plots. */
  hasStrayed: boolean;
}

/** One that is never closed hides nothing. */
function withoutComments(text: string): string {
  const end = text.lastIndexOf("-->") + 3;
  const blanked = (comment: string): string => comment.replace(/[^\n]/g, "");
  return end < 3 ? text : text.slice(0, end).replace(/<!--[\s\S]*?-->/g, blanked) + text.slice(end);
}

function itemsOf(block: Block, names: TaskNames): Item[] {
  if (block.isCode) return [{ block, text: "", line: block.firstLine }];
  const lines = withoutComments(block.text).split("\n");
  const isFence = (line: string): boolean => /^\s*(?:```[^`]*|~~~.*)$/.test(line);
  const lastFence = lines.findLastIndex(isFence);
  let isListing = false;
  return lines.map((text, at) => {
    if (isFence(text)) isListing = !isListing && at < lastFence;
    const heading = isListing ? undefined : headingOf(text, lines[at + 1] ?? "", names.all);
    return { block, text, line: block.firstLine + at, heading };
  });
}

/** Whether a heading that names no written task ends a section. */
function ends({ level, title, task, isExact }: Heading, section: Section): boolean {
  if (title.startsWith(CLOSING_TITLE)) return true;
  if (level > section.level) return level !== LABEL && isExact === true;
  return task !== undefined || NEW_PART.test(title);
}

/** Pictures that are attached to a cell go into its text, since their names recur from cell to cell. */
function withAttachments(text: string, { attachments = [] }: Block): string {
  if (attachments.length === 0) return text;
  return replacePictures(text, (address, caption) => {
    const [, content] = attachments.find(([name]) => address === `attachment:${name}`) ?? [];
    return `![${caption}](<${content ? `data:;base64,${content.replace(/\s/g, "")}` : address}>)`;
  });
}

function addTo(section: Section, { block, text, heading }: Item): void {
  const { writeUp } = section;
  if (heading && heading.level <= section.level && !PART_OF_ANSWER.test(heading.title))
    section.hasStrayed = true;
  if (!block.isCode) writeUp.markdown += `${withAttachments(text, block)}\n`;
  else if (!section.hasStrayed) {
    writeUp.outputs.push(...(block.outputs ?? []));
    writeUp.hasCode ||= /^[ \t]*(?![#\s]|\S+ *(?:<-|=) *(?:NULL|None)\s*$)/m.test(block.text.trim() || "#");
  }
}

/** Where a task has a proper heading, a looser one within some answer only mentions it. */
function firmestOnly(headings: Heading[]): (heading: Heading) => Heading {
  const firmness = ({ level, isExact }: Heading): number => (level === LABEL ? 0 : isExact ? 2 : 1);
  const best = new Map<string | undefined, number>();
  for (const one of headings) best.set(one.task, Math.max(best.get(one.task) ?? 0, firmness(one)));
  return (heading) =>
    firmness(heading) === best.get(heading.task) ? heading : { level: heading.level, title: heading.title };
}

function underHeadings(blocks: Block[], names: TaskNames): Map<string, WriteUp> {
  const items = blocks.flatMap((block) => itemsOf(block, names));
  const firmest = firmestOnly(items.flatMap(({ heading }) => heading ?? []));
  const writeUps = new Map<string, WriteUp>();
  let section: Section | undefined;
  for (const [at, item] of items.entries()) {
    const { block, line, text } = item;
    const isWithin = section && item.heading && item.heading.level > section.level;
    const heading = isWithin && item.heading ? firmest(item.heading) : item.heading;
    if (section && block !== items[at - 1].block) section.writeUp.markdown += "\n";
    if (heading?.task && names.written.has(heading.task)) {
      const { task, level, rest = "" } = heading;
      const writeUp = writeUps.get(task) ?? { task, cell: block.cell, line, markdown: "", outputs: [] };
      writeUp.markdown += `\n${withAttachments(rest, block)}\n`;
      writeUps.set(task, writeUp);
      section = { writeUp, level, hasStrayed: false };
    } else if (section && heading && ends(heading, section)) section = undefined;
    else if (section && !(items[at - 1].heading && UNDERLINE.test(text)))
      addTo(section, { ...item, heading });
  }
  return writeUps;
}

/** The saved plots of the last cell that sets a task's name. A path that it is set to says better which plot is meant. */
function addDefiningCells(
  writeUps: Map<string, WriteUp>,
  blocks: Block[],
  names: TaskNames,
  language: Language,
): void {
  const defining = new Map<string, { block: Block; name: string }>();
  for (const block of blocks.filter(({ isCode, cell }) => isCode && cell)) {
    for (const [name, isAnswer] of language.scanner.definedNames(block.text))
      if (isAnswer && names.written.has(normaliseName(name)))
        defining.set(normaliseName(name), { block, name });
  }
  for (const [task, { block, name }] of defining) {
    const { cell, outputs = [], text } = block;
    const writeUp = writeUps.get(task) ?? { task, cell, line: 1, markdown: "", outputs: [] };
    if (writeUp.outputs.length === 0) writeUp.outputs = outputs;
    const assignments = text.split("\n").filter((line) => line.startsWith(name));
    writeUp.namesFile = assignments.some((line) => /\.(?:png|jpe?g|svg)["']/i.test(line));
    writeUps.set(task, writeUp);
  }
}

export function writeUpsOf(blocks: Block[], names: TaskNames, language?: Language): WriteUp[] {
  const writeUps = underHeadings(blocks, names);
  if (language) addDefiningCells(writeUps, blocks, names, language);
  const given = blocks.flatMap(({ text }) => fingerprintsIn(text));
  return [...writeUps.values()].map((writeUp) => ({
    ...writeUp,
    markdown: ownWords(writeUp.markdown, given),
  }));
}
