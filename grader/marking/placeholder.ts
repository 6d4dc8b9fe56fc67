import { collectReplies, type Subject } from "../core/program.ts";

/**
 * A function that looks like a starter's placeholder. If its first call bears that out, the others are not made:
 * one failure already means no marks, and an untouched sheet would raise thousands of times.
 */
export const likelyPlaceholder = (subject: Subject): Subject => ({
  ...subject,
  async *call(request) {
    const [first] = await collectReplies(subject, { ...request, calls: request.calls.slice(0, 1) });
    if (first?.failure?.kind === "unimplemented") yield* request.calls.map(() => first);
    else yield* subject.call(request);
  },
});
