export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5);
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export interface Rounds {
  rounds: number;
  warmUp?: number;
  /** Runs before each round, off the clock. */
  before?: (round: number) => Promise<unknown>;
}

/** The milliseconds that each round of `work` took. */
export async function sample({ rounds, warmUp = 3, before }: Rounds, work: (round: number) => Promise<unknown>) {
  const samples: number[] = [];
  for (let round = 0; round < warmUp + rounds; round++) {
    await before?.(round);
    samples.push(await timeOf(() => work(round)));
  }
  return samples.slice(warmUp);
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Median and p95. */
export function spread(samples: number[]): string {
  return `${figure(median(samples))} / ${figure(percentile(samples, 0.95))}`;
}

/** Prints a Markdown table a row at a time, since rows can be minutes apart. Returns the way to add one. */
export function startTable(...headings: string[]): (...cells: (string | number)[]) => void {
  const addRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
  console.log();
  addRow(...headings);
  addRow(...headings.map(() => "---"));
  return addRow;
}
