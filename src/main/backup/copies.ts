import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Copy, copySchema } from '@shared/calls/backups';
import { remove } from '../platform/files';
import type { Layout } from '../platform/folders';
import { filesIn, recordsSetAside, stampOf, timeIn } from '../store/set-aside';
import { headerOf } from './archive';

/** The latest few stay, and the last of each of the latest days: a run of backups today must not push out the week's. */
const KEPT = { daily: { latest: 2, days: 7 }, 'before-restore': { latest: 5, days: 2 } };
export type RotatingKind = keyof typeof KEPT;

export const dayOf = (time: number) => new Date(time).toDateString();

export const copyPath = (layout: Layout, kind: RotatingKind, madeAt: number) =>
  join(layout.backups, `${kind}-${stampOf(madeAt)}.briefdesk`);

/** The backups that Briefdesk made by itself, newest first. */
export function copiesIn(layout: Layout): Copy[] {
  const copies = filesIn(layout.backups).flatMap((path) => {
    const [, kind] = /^([a-z-]+)-\d{4}-.*\.(briefdesk|db)$/.exec(basename(path)) ?? [];
    const bytes = statSync(path, { throwIfNoEntry: false })?.size;
    return copySchema.safeParse({ path, kind, bytes, madeAt: timeIn(basename(path)) }).data ?? [];
  });
  return copies.sort((a, b) => b.madeAt - a.madeAt);
}

/** As those are that were made between an earlier loss and its restore. */
function isOfEmptyStore({ path }: Copy): boolean {
  try {
    return headerOf(path).empty === true;
  } catch {
    // A plain copy of the store has no header, and a restore names what is wrong with a damaged one.
    return false;
  }
}

const lossesIn = (layout: Layout) => recordsSetAside(layout).map((file) => timeIn(basename(file)) ?? 0);
const lastBefore = (copies: Copy[], time: number) => copies.find((copy) => copy.madeAt < time && !isOfEmptyStore(copy));

/** The backup to offer after the store was found damaged. Those made since are of the one begun in its place. */
export function latestBeforeDamage(layout: Layout): Copy | undefined {
  const losses = lossesIn(layout);
  return lastBefore(copiesIn(layout), losses.length > 0 ? Math.max(...losses) : Number.POSITIVE_INFINITY);
}

/** Deletes the oldest of a kind. The last from before a store was found damaged stays: those after it may be empty. */
export async function rotate(layout: Layout, kind: RotatingKind): Promise<void> {
  const copies = copiesIn(layout).filter((copy) => copy.kind === kind);
  const lastGood = lossesIn(layout).map(
    (time) => lastBefore(copies, time) ?? copies.find(({ madeAt }) => madeAt < time),
  );
  const lastOfDay = copies.filter(({ madeAt }, index) => dayOf(madeAt) !== dayOf(copies[index - 1]?.madeAt ?? 0));
  const kept = [...copies.slice(0, KEPT[kind].latest), ...lastOfDay.slice(0, KEPT[kind].days), ...lastGood];
  for (const copy of copies) if (!kept.includes(copy)) await remove(copy.path);
}
