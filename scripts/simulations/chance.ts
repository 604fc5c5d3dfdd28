/** A seeded source of chance (a 32-bit counter, hashed), so that a simulation gives the same figures everywhere. */
export function chanceFrom(seed: number) {
  let counter = seed;
  function uniform(): number {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
  return {
    happens: (probability: number) => uniform() < probability,
    between: (low: number, high: number) => low + uniform() * (high - low),
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
  };
}
export type Chance = ReturnType<typeof chanceFrom>;

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
