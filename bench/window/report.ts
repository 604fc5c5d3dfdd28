export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? Number.NaN;
}

/** Times two things in turn, after one round that warms the caches, and prints the ratio of their medians. */
export async function compare(
  title: string,
  { rounds, target }: { rounds: number; target: number },
  ...sides: [name: string, time: () => Promise<number>][]
): Promise<void> {
  const times = sides.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [side, [, time]] of sides.entries()) {
      const ms = await time();
      if (round > 0) times[side]?.push(ms);
    }
  }
  const [baseline = 0, measured = 0] = times.map((values) => quantile(values, 0.5));
  const medians = sides.map(([name], side) => `${name} ${Math.round(side ? measured : baseline)} ms`).join(', ');
  console.log(`${title}: ${medians}; ${(measured / baseline).toFixed(2)}× (target ${target}×, medians of ${rounds})`);
}
