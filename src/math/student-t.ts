/** The chance that |T| is below √freedom · tan(angle). With whole degrees of freedom it is a finite series. */
function centralProbability(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cosine = Math.cos(angle);
  let series = 0;
  let term = isOdd ? cosine : 1;
  for (let power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  const part = Math.sin(angle) * series;
  return isOdd ? (2 / Math.PI) * (angle + part) : part;
}

const known = new Map<string, number>();

/** The value that |T| passes with probability `risk`. Degrees of freedom are rounded down, which errs on the wide side. */
export function criticalT(risk: number, degreesOfFreedom: number): number {
  const freedom = Math.max(1, Math.floor(degreesOfFreedom + 1e-9));
  const key = `${risk} ${freedom}`;
  const cached = known.get(key);
  if (cached !== undefined) return cached;

  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 52; step++) {
    const middle = (low + high) / 2;
    if (centralProbability(middle, freedom) < 1 - risk) low = middle;
    else high = middle;
  }
  const value = Math.sqrt(freedom) * Math.tan(high);
  known.set(key, value);
  return value;
}
