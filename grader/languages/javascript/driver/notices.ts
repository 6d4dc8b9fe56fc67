const waiting = new Set<string>();

/** A sentence for the student. It goes out with the next reply, and is shown once however often it is sent. */
export function notify(sentence: string): void {
  waiting.add(sentence);
}

export function takeNotices(): string[] {
  const notices = [...waiting];
  waiting.clear();
  return notices;
}
