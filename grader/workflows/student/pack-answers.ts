/** The computed answers that go in a pack, so that marking need not wait for the chains again. */

import type { KeptAnswer, Shelf } from "../../core/kept-answers.ts";
import { remember } from "../../core/memo.ts";
import type { CodeFile } from "../../core/source-file.ts";
import { writeAnswers } from "../../marking/kept/answers-file.ts";
import { cacheShelf } from "../../marking/kept/cache-shelf.ts";
import { MOST_PACKED_BYTES, packKey } from "../../marking/kept/pack-shelf.ts";
import { packedAnswersPath } from "../../submissions/pack-mark.ts";

export interface PackedFile {
  path: string;
  bytes: Buffer;
}

/** As many of the answers as fit, smallest first. */
function fitting(answers: Map<string, KeptAnswer>, room: number): Buffer {
  const sized = [...answers]
    .map((entry) => ({ entry, size: writeAnswers({ answers: new Map([entry]) }).length }))
    .sort((a, b) => a.size - b.size);
  let left = room;
  const fit = sized.filter(({ size }) => {
    left -= size;
    return left >= 0;
  });
  return writeAnswers({ answers: new Map(fit.map(({ entry }) => entry)) });
}

/** Notes each answer that marking takes from the student's cache, or puts there. */
export class PackAnswers {
  private used = new Map<string, Map<string, KeptAnswer>>();

  readonly shelfFor = (file: CodeFile): Shelf => {
    const shelf = cacheShelf();
    const note = (key: string, answer: KeptAnswer): unknown =>
      remember(this.used, packedAnswersPath(file.path), () => new Map()).set(key, answer);
    return {
      async find(key) {
        const answer = await shelf.find(key);
        if (answer) note(packKey(key), answer);
        return answer;
      },
      async put(key, answer, imports) {
        note(packKey(key), answer);
        await shelf.put?.(key, answer, imports);
      },
    };
  };

  /** Those noted since the last call, as files of at most `room` bytes in all. */
  take(room: number): PackedFile[] {
    const each = Math.min(MOST_PACKED_BYTES, room / this.used.size);
    const files = [...this.used].map(([path, answers]) => ({ path, bytes: fitting(answers, each) }));
    this.used = new Map();
    return files;
  }
}
