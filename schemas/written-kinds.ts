/** Whether a person marks this kind of task. It stands apart from the schemas, which are slow to load. */
export const isWritten = ({ kind }: { kind?: string }): boolean => kind === "text" || kind === "figure";
