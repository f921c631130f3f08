// What the capture library writes of a launch: a list of fields, each "NAME LENGTH\n" and that many bytes.

export class Fields {
  constructor(readonly list: { name: string; bytes: Buffer }[]) {}

  static parse(data: Buffer): Fields {
    const list = [];
    for (let at = 0; at < data.length; ) {
      const start = data.indexOf("\n", at) + 1;
      const [name, length] = data.toString("latin1", at, start).split(" ");
      at = start + Number(length);
      if (start === 0 || !(at <= data.length)) throw new Error("the description of the launch is cut short");
      list.push({ name, bytes: data.subarray(start, at) });
    }
    return new Fields(list);
  }

  bytes(name: string): Buffer | undefined {
    return this.list.findLast((field) => field.name === name)?.bytes;
  }

  text(name: string): string | undefined {
    return this.bytes(name)?.toString();
  }

  numbers(name: string): number[] | undefined {
    return this.text(name)?.split(" ").map(Number);
  }

  /** Each field with one of these names, together with those that follow it up to the next. */
  groups(...names: string[]): Fields[] {
    const starts = this.list.flatMap(({ name }, index) => (names.includes(name) ? index : []));
    return starts.map((start, index) => new Fields(this.list.slice(start, starts[index + 1])));
  }
}
