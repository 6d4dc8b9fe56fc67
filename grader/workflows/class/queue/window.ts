import { MOST_BYTES_QUEUED } from "./files.ts";

/** Lets jobs into Redis in order, a few at a time. The rest wait with their files unread. */
export class JobWindow {
  private readonly waiting: { bytes: number; admit(): void }[] = [];
  private size = 0;
  private jobs = 0;
  private bytes = 0;

  get isWaitedFor(): boolean {
    return this.jobs + this.waiting.length > 0;
  }

  resize(size: number): void {
    this.size = size;
    this.admit();
  }

  async within<T>(bytes: number, work: () => Promise<T>): Promise<T> {
    await new Promise<void>((admit) => {
      this.waiting.push({ bytes, admit });
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.jobs--;
      this.bytes -= bytes;
      this.admit();
    }
  }

  private admit(): void {
    while (this.waiting.length > 0 && this.jobs < this.size) {
      const [next] = this.waiting;
      if (this.jobs > 0 && this.bytes + next.bytes > MOST_BYTES_QUEUED) return;
      this.waiting.shift();
      this.jobs++;
      this.bytes += next.bytes;
      next.admit();
    }
  }
}
