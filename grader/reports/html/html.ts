/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | undefined | false | Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.reduce<string>((markup, item) => markup + markupOf(item), "");
  if (content === undefined || content === false) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which whatever is interpolated stays text, unless it is itself `Html`. */
export const html = (parts: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(parts.reduce((markup, part, index) => markup + markupOf(contents[index - 1]) + part));
