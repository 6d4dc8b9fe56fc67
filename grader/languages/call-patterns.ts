/** Patterns for the calls in a `Behaviour`, from lists that are separated by spaces. Each item is a pattern itself. */

export const anyOf = (list: string): string => `(?:${list.trim().split(/\s+/).join("|")})`;

export const wholeName = (list: string): RegExp => new RegExp(`^${anyOf(list)}$`);

/** Matches a function or method of such a name, in any module. */
export const lastStep = (list: string): RegExp => new RegExp(`(?:^|\\.)${anyOf(list)}$`);
