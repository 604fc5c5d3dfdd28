import { grouped } from '../grouped';
import { type Fragment, linesOf, middleOf, type Rule } from './fragment';

/** The upright strips that no text crosses, by their middles. */
function guttersIn(fragments: Fragment[], size: number): number[] {
  const gutters: number[] = [];
  let reach: number | undefined;
  for (const { left, right } of fragments.toSorted((a, b) => a.left - b.left)) {
    if (reach !== undefined && left - reach > 0.65 * size) gutters.push((left + reach) / 2);
    reach = Math.max(reach ?? right, right);
  }
  return gutters;
}

/** The borders that a table implies when it rules off each row but no column, as web pages do. */
export function impliedRules(fragments: Fragment[], rules: Rule[], size: number): Rule[] {
  const text = fragments.filter(({ rows }) => !rows);
  const level = rules.filter(({ vertical, from, to }) => !vertical && to - from > 12 * size);
  return [...grouped(level, ({ from, to }) => `${Math.round(from / size)} ${Math.round(to / size)}`).values()].flatMap(
    (stack) => {
      if (stack.length < 3) return [];
      const [{ from, to }] = stack as [Rule];
      const within = text.filter(({ left, right }) => left > from - size && right < to + size);
      const between = (top: number, bottom: number) =>
        within.filter((one) => middleOf(one) > top && middleOf(one) < bottom);
      const ys = stack.map(({ at }) => at).sort((a, b) => a - b);
      const runs: { top: number; bottom: number; bands: Fragment[][] }[] = [];
      ys.slice(1).forEach((bottom, index) => {
        const [top = 0, run] = [ys[index], runs.at(-1)];
        const band = between(top, bottom);
        if (!guttersIn(band, size).length) return;
        if (run?.bottom === top && guttersIn([...run.bands.flat(), ...band], size).length)
          Object.assign(run, { bottom, bands: [...run.bands, band] });
        else runs.push({ top, bottom, bands: [band] });
      });
      return runs.flatMap(({ top, bottom, bands }) => {
        const columnsIn = (gutters: number[], band: Fragment[]) =>
          grouped(band, ({ left }) => gutters.filter((x) => x < left).length);
        const all = guttersIn(bands.flat(), size);
        // Justified words leave gaps too, with a column that only one row fills.
        const gutters = all.filter(
          (_, index) => bands.filter((band) => columnsIn(all, band).has(index + 1)).length > 1,
        );
        const holdsRows = (band: Fragment[]) =>
          linesOf(band).filter(({ cells }) => {
            const opening = [...columnsIn(gutters, cells)].filter(
              ([, [cell]]) => !/^[\p{Ll}(]/u.test(cell?.text ?? ''),
            );
            return opening.length > 1 && opening.some(([column]) => column === 0);
          }).length > 1;
        if (
          bands.length < 2 ||
          !gutters.length ||
          bands.slice(1).some(holdsRows) ||
          (holdsRows(bands[0] ?? []) && bands.length < 3)
        )
          return [];
        // The header may have no rule above it, and the last row none below.
        const [start, end] = ([-1, 1] as const).map((side) => {
          const edge = side < 0 ? top : bottom;
          const outward = linesOf(side < 0 ? between(-Infinity, top) : between(bottom, Infinity));
          let reached = edge;
          const taken: Fragment[] = [];
          for (const line of side < 0 ? outward.reverse() : outward) {
            const words = within.filter(({ y }) => Math.abs(y - line.y) < 0.4 * size);
            const far = side * (middleOf(line) - reached) > (taken.length ? 1.1 : 1.8) * size;
            if (far || words.some(({ left, right }) => gutters.some((x) => left < x && right > x))) break;
            taken.push(...words);
            reached = middleOf(line) + side * 0.6 * size;
          }
          return columnsIn(gutters, taken).size > 1 ? reached : edge;
        }) as [number, number];
        if (
          rules.some(
            (rule) =>
              rule.vertical && rule.at > from + size && rule.at < to - size && rule.from < bottom && rule.to > top,
          )
        )
          return [];
        return [
          ...[from, ...gutters, to].map((at) => ({ vertical: true, at, from: start, to: end })),
          ...[start, end].map((at) => ({ vertical: false, at, from, to })),
        ];
      });
    },
  );
}
