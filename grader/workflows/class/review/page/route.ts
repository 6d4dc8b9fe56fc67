/** Where the marker is. It is kept after the `#`, so that links, Back and reloading work. */
export interface Route {
  /** Without one, it is the task's answers. */
  view?: "queue" | "class";
  task?: string;
  /** A student. */
  ref?: string;
  /** Narrows a task's answers. */
  outcome?: string;
  alone?: "true";
  pair?: string;
}

export const queryOf = (fields: object): string =>
  String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined)));

export const linkTo = (route: Route): string => `#${queryOf(route)}`;

export const routeIn = (hash: string): Route => Object.fromEntries(new URLSearchParams(hash.slice(1)));
