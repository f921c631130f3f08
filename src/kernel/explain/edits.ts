export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** Changes to a text. Those at one offset keep the order in which they were made, so that brackets nest. */
export class Edits {
  private readonly list: Edit[] = [];

  constructor(private readonly original: string) {}

  /** The edit's text may be filled in later. */
  insert(at: number, text: string): Edit {
    return this.replace(at, at, text);
  }

  replace(from: number, to: number, text: string): Edit {
    const edit = { from, to, text };
    this.list.push(edit);
    return edit;
  }

  apply(): string {
    let [result, done] = ["", 0];
    for (const { from, to, text } of this.list.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      result += this.original.slice(done, from) + text;
      done = to;
    }
    return result + this.original.slice(done);
  }
}
