const powers: Record<string, number> = { "": 0, k: 1, m: 2, g: 3, t: 4 };

/** Reads sizes such as 500M, 1.5g and "2 GiB". K, M, G and T count in thousands; Ki, Mi, Gi and Ti in 1,024s. */
export function parseSizeBytes(text: string) {
  const match = /^(\d+\.?\d*|\.\d+)\s*(?:([kmgt])(i)?)?b?$/.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  const [, number, prefix = "", binary] = match;
  return Math.round(Number(number) * (binary ? 1024 : 1000) ** powers[prefix]);
}
