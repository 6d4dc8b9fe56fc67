/** The lines of a text, each cut out when it is asked for. Keeping a million strings would cost more than reading them. */
export class Lines {
  private readonly text: string;
  /** Where each line starts, and then where another would. */
  private readonly starts = [0];

  /** Lines after the first `most` are dropped. */
  constructor(text: string, most: number) {
    this.text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    for (let start = 0; start <= this.text.length && this.length < most; ) {
      start = this.text.indexOf("\n", start) + 1 || this.text.length + 1;
      this.starts.push(start);
    }
  }

  get length(): number {
    return this.starts.length - 1;
  }

  at(index: number): string {
    return this.text.slice(this.starts[index], this.starts[index + 1] - 1);
  }

  /** Whether a line starts with a digit or a minus sign, as nearly every row of draws does. */
  startsAsNumber(index: number): boolean {
    const first = this.text[this.starts[index]];
    return first === "-" || (first >= "0" && first <= "9");
  }

  *[Symbol.iterator](): Generator<string> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
