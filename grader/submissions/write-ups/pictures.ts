/** The pictures that a student's Markdown shows. */
import { unlessThrown } from "../../core/unless-thrown.ts";

const IN_MARKDOWN =
  /!\[([^[\]\n]{0,300})\]\( *(?:<([^<>\n]+)>|([^()"\n]+(?:\([^()\n]*\)[^()"\n]*){0,9}))(?:"[^"\n]*" *)?\)(?:\{[^{}\n]*\})?/;
const IN_HTML = /<img\s[^<>]*?\bsrc *= *["']([^"'<>]+)["'][^<>]*>/;
const TEX = /\$\$[^$]+\$\$|\$(?!\s)[^$\n]+(?<!\s)\$/;
/** TeX comes first, so that a factorial before a bracket is no picture. */
const PICTURE = new RegExp([TEX, IN_MARKDOWN, IN_HTML].map(({ source }) => source).join("|"), "gi");

/** Puts something else in the place of each picture. */
export const replacePictures = (markdown: string, by: (address: string, caption: string) => string): string =>
  markdown.replace(PICTURE, (whole, caption = "", bracketed?: string, bare?: string, source?: string) => {
    const address = (bracketed ?? bare ?? source)?.trim();
    if (address === undefined) return whole;
    return by(unlessThrown(() => decodeURIComponent(address)) ?? address, caption);
  });

export function addressesIn(markdown: string): string[] {
  const addresses: string[] = [];
  replacePictures(markdown, (address) => String(addresses.push(address)));
  return addresses;
}
