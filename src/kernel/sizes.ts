/** One to three whole numbers, as in "16,16" or "16 x 16". A leading zero is refused, as "1,024" means one number. */
export function parseSizes(text: string): number[] | undefined {
  const words = text.trim().split(/\s*[,x×]\s*|\s+/i);
  return words.length <= 3 && words.every((word) => /^(0|[1-9]\d{0,14})$/.test(word)) ? words.map(Number) : undefined;
}

/** Why a work-group size does not fit a global size. */
export function localMistake(global: number[], local: number[]): string | undefined {
  if (local.length === global.length && local.every((size, axis) => global[axis] % size === 0)) return undefined;
  return `the work-group size ${local} must divide the global size ${global} in each dimension`;
}
