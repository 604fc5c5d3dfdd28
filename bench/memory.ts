import { execFileSync } from 'node:child_process';

/** The main process's peak, plus what its workers now hold. */
export function megabytes(): number {
  const processes = execFileSync('ps', ['-A', '-o', 'ppid=,rss=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const workers = processes.filter(
    ([parent, , ...args]) => Number(parent) === process.pid && /-worker\.js/.test(args.join(' ')),
  );
  return Math.round(
    workers.reduce((sum, [, kilobytes]) => sum + Number(kilobytes), process.resourceUsage().maxRSS) / 1000,
  );
}
