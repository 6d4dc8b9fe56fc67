import type { Html } from "./html.ts";

/** A whole offline document in the shared style. `extraStyle` is CSS for this page alone. */
export declare function page(title: string, body: Html, extraStyle?: string): string;
