import type { Piece, Removal } from './pieces';

const lineBreaks = (gap: string) => Math.min(2, gap.split('\n').length - 1);

/** Each dropped piece takes the space on one side of it, so that the run leaves its widest gap and no other. */
function dropRun(text: string, run: Piece[], before?: Piece, after?: Piece): Removal[] {
  const starts = run.map((piece) => (piece.line === after?.line ? piece.body : piece.start));
  const markerStays = run.findIndex((piece, at) => starts[at] !== piece.start);
  const ends = [before?.end ?? 0, ...run.map(({ end }) => end)];
  const nextStarts = [...starts, after?.start ?? text.length];
  const widths = ends.map((end, at) => lineBreaks(text.slice(end, nextStarts[at])));
  const widest = widths.lastIndexOf(widths.reduce((a, b) => Math.max(a, b)));
  const kept = markerStays >= 0 ? markerStays : !before ? 0 : !after ? run.length : widest;

  return run.flatMap(({ dropped, start, end }, at) => {
    if (!dropped) return [];
    if (at >= kept) return { ...dropped, start: starts[at] ?? start, end: nextStarts[at + 1] ?? end };
    // With nothing before it, a piece must take the space after it too, up to the marker that stays.
    return before
      ? { ...dropped, start: ends[at] ?? start, end }
      : { ...dropped, start, end: run[at + 1]?.start ?? end };
  });
}

/** What the checks decided for each piece, as ranges of the text in order. */
export function removalsOf(text: string, pieces: Piece[]): Removal[] {
  const removals: Removal[][] = [];
  let run: Piece[] = [];
  let before: Piece | undefined;
  for (const piece of [...pieces, undefined]) {
    if (piece?.dropped) {
      run.push(piece);
      continue;
    }
    if (run.length) removals.push(dropRun(text, run, before, piece));
    removals.push(piece?.cuts ?? []);
    [run, before] = [[], piece];
  }
  return disjoint(removals.flat());
}

/** Sorts removals. One that lies within another gives way to it, and trimmed neighbours become one. */
export function disjoint(removals: Removal[]): Removal[] {
  const sorted: Removal[] = [];
  for (const removal of removals.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = sorted.at(-1);
    if (last && removal.end <= last.end) continue;
    if (last?.check === 'length' && removal.check === 'length' && removal.start <= last.end) last.end = removal.end;
    else sorted.push({ ...removal, start: Math.max(removal.start, last?.end ?? 0) });
  }
  return sorted;
}

const capitalised = (text: string) =>
  text.replace(/^[*_]{0,3}[a-z](?=[a-z'’-]*(?:[\s,;!?*_]|[.:](?![\w/])|$))/, (start) => start.toUpperCase());

/** The text less its removals, which are disjoint and in order. */
export function applyRemovals(text: string, removals: Removal[], from = 0, to = text.length): string {
  let kept = '';
  let at = from;
  let capitalise = false;
  for (const removal of [...removals, { start: to, end: to, capitalise: false }]) {
    const run = text.slice(at, removal.start);
    kept += capitalise ? capitalised(run) : run;
    capitalise = Boolean(removal.capitalise) || (capitalise && !run);
    at = removal.end;
  }
  return kept;
}

/** Moves removals from the edited text's offsets to the draft's. Both lists are in order. */
export function inDraft(removals: Removal[], earlier: Removal[]): Removal[] {
  let passed = 0;
  let shift = 0;
  function draftOffset(offset: number): number {
    for (let next = earlier[passed]; next && next.start <= offset + shift; next = earlier[++passed]) {
      shift += next.end - next.start;
    }
    return offset + shift;
  }
  return removals.map((removal) => ({
    ...removal,
    start: draftOffset(removal.start),
    end: draftOffset(removal.end - 1) + 1,
  }));
}
