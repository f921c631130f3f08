export interface ConstantSet {
  isFlags: boolean;
  names: Map<number, string>;
}

/** Each word takes the value after that of the one before it, unless a word such as "=0x80" comes between. */
function setOf(isFlags: boolean, prefix: string, words: string): ConstantSet {
  const names = new Map<number, string>();
  let value = isFlags ? 1 : 0;
  for (const word of words.split(/\s+/)) {
    if (word.startsWith("=")) {
      value = Number(word.slice(1));
    } else {
      names.set(value, prefix + word);
      value = isFlags ? value * 2 : value + 1;
    }
  }
  return { isFlags, names };
}

export const values = (prefix: string, words: string) => setOf(false, prefix, words);
export const flags = (prefix: string, words: string) => setOf(true, prefix, words);

export const hex = (value: bigint): string => `0x${value.toString(16)}`;

/** What has no name stays a number, so nothing is hidden. */
export function nameConstant({ isFlags, names }: ConstantSet, value: bigint): string | number {
  const whole = names.get(Number(value));
  if (whole) return whole;
  if (!isFlags || value === 0n) return value < 256n ? Number(value) : hex(value);
  const parts: string[] = [];
  let rest = value;
  for (const [number, name] of names) {
    const bits = BigInt(number);
    if ((rest & bits) !== bits) continue;
    parts.push(name);
    rest ^= bits;
  }
  return [...parts, ...(rest ? [hex(rest)] : [])].join("|");
}
