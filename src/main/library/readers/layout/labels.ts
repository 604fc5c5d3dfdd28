import { type Field, hasWord, labelText, onRowOf, phraseFrom, shareRow } from './field';
import { type Fragment, holds, least, middleOf, most } from './fragment';

/** The print that says what a field is for. */
export interface Label {
  /** Beside the field, or over or under it. */
  own: Fragment[];
  /** The name of its row, where `own` heads a column. */
  lead: Fragment[];
  /** It heads the fields below too. */
  heads?: boolean;
}

const ITEM_NUMBER = /^(\d{1,2}\.?([a-z]\.?)?|[a-z]\.?)$/;

const goesOn = (text: string) => /^[\p{Ll}(（]/u.test(text);
const nearest = (all: Fragment[], distance: (one: Fragment) => number) =>
  all.toSorted((a, b) => distance(a) - distance(b))[0];

/** Finds each field's printed label. Fields are taken from the top down, and a label serves one field or one column. */
export function labelsOf(fields: Field[], fragments: Fragment[]): Map<Field, Label> {
  const labels = new Map<Field, Label>();
  let free = fragments.filter((one) => !one.rows);

  /** A label's first line with the lines that it wraps onto or from. */
  function wrapped(line: Fragment[], field: Field, limit: number): Fragment[] {
    const whole = [...line];
    const start = line.find(({ text }) => hasWord(text)) ?? (line[0] as Fragment);
    for (const step of [-1, 1]) {
      for (let [at, count] = [start, 0]; count < 6; count++) {
        const from = at;
        const next = free.find(
          (one) =>
            !/^[☐☑]/.test(one.text) &&
            step * (one.y - from.y) > 0.6 * from.size &&
            step * (one.y - from.y) < 1.4 * from.size &&
            Math.abs(one.left - start.left) < from.size &&
            Math.abs(one.size - from.size) < 0.15 * from.size &&
            one.right < limit + from.size,
        );
        if (
          !next ||
          fields.some(
            (other) =>
              other !== field &&
              other.left >= next.right - 1 &&
              other.left < field.right &&
              onRowOf(other, next) &&
              !onRowOf(field, next),
          )
        )
          break;
        const beside = next.right < field.left + next.size && onRowOf(field, next);
        const unfinished =
          step > 0 && at.text.length > 20 && / \p{Ll}+,?$/u.test(at.text) && next.right < field.left + next.size;
        if (!beside && !unfinished && !goesOn(step > 0 ? next.text : at.text)) break;
        whole.push(...phraseFrom(next, free, 1, limit));
        at = next;
      }
    }
    const top = least(whole.map(({ y }) => y));
    const isNumber = (one: Fragment) =>
      ITEM_NUMBER.test(one.text) &&
      Math.abs(one.y - top) < 1 &&
      one.right < start.left &&
      start.left - one.right < 2.5 * one.size;
    const pointsAt = (one: Fragment) =>
      /^[►▶]$/.test(one.text) && onRowOf(field, one) && Math.abs(field.left - one.right) < 3 * one.size;
    return [...new Set([...free.filter((one) => isNumber(one) || pointsAt(one)), ...whole])];
  }

  function beside(field: Field): Fragment[] {
    const wall = most(
      fields.filter((other) => other.right <= field.left + 1 && shareRow(other, field)).map(({ right }) => right - 1),
    );
    const onLeft = free.filter(
      (one) => onRowOf(field, one) && one.right < field.left + one.size && one.left < field.left && one.left >= wall,
    );
    const last = nearest(onLeft, (one) => field.left - one.right + 0.1 * one.y);
    const line = last ? phraseFrom(last, onLeft, -1) : [];
    // A tick box's caption is the label only of a field that follows close on it.
    if (last && /^[☐☑]/.test(last.text) && field.left - last.right > 3 * last.size) return [];
    return line.some(({ text }) => hasWord(text)) ? wrapped(line, field, field.left) : [];
  }

  function across(field: Field, side: 1 | -1): Fragment[] {
    const gap = (one: Fragment) => (side < 0 ? field.top - one.y : one.y - 0.75 * one.size - field.bottom);
    const neighbours = fields.filter((other) => other !== field && shareRow(other, field));
    const wall = least(neighbours.filter(({ left }) => left >= field.right - 1).map(({ left }) => left - 2));
    const near = free.filter((one) => {
      // A tall box may hold its own label, at its top.
      const inside = side < 0 && field.bottom - field.top > 2.2 * one.size && one.left >= field.left ? 1.4 : 0.45;
      const owned = neighbours.some((other) => other.left < field.left && one.left < other.right - one.size);
      return (
        gap(one) > -inside * one.size &&
        gap(one) < 1.4 * one.size &&
        one.left < Math.min(field.right - 1, wall) &&
        one.right > field.left + 1 &&
        !owned &&
        hasWord(one.text) &&
        !fields.some(
          (other) =>
            other !== field &&
            (holds(other, one.left + 1, middleOf(one)) ||
              (side < 0 &&
                other.top >= one.y - 1 &&
                other.bottom <= field.top + 1 &&
                other.left < field.right - 2 &&
                other.right > field.left + 2)),
        )
      );
    });
    const first = nearest(near, (one) => Math.round(gap(one) / 3) * 1000 + one.left);
    if (!first) return [];
    const before = phraseFrom(
      first,
      free,
      -1,
      most(neighbours.filter(({ left }) => left < field.left).map(({ right }) => right)),
    );
    return wrapped([...before.slice(0, -1), ...phraseFrom(first, free, 1, wall)], field, wall);
  }

  function labelOf(field: Field): Label {
    const [left, above] = [beside(field), across(field, -1)];
    const asks = /[:：?？]$/.test(left.at(-1)?.text.trim() ?? '');
    const overIt =
      above.length > 0 &&
      least(above.filter(({ text }) => hasWord(text)).map((one) => one.left + 1.5 * one.size)) > field.left;
    const reach =
      (field.left - most(left.filter(({ text }) => !/^[►▶$]$/.test(text)).map(({ right }) => right))) /
      (left[0]?.size ?? 1);
    if (asks && (reach < 4 || !overIt)) return { own: left, lead: [] };
    const stacked = (upper: Field, lower: Field) =>
      Math.abs(upper.left - lower.left) + Math.abs(upper.right - lower.right) < 6 &&
      upper.top < lower.top &&
      lower.top - upper.bottom < 0.6 * (lower.bottom - lower.top);
    if (overIt) return { own: above, lead: fields.some((other) => stacked(field, other)) ? left : [], heads: true };
    const [, column] = [...labels].findLast(([other]) => stacked(other, field)) ?? [];
    if (column?.heads && !above.length) return { own: column.own, lead: left, heads: true };
    if (left.length && (reach < 12 || !above.length)) return { own: left, lead: [] };
    return { own: above.length ? above : across(field, 1), lead: [] };
  }

  for (const field of fields.toSorted((a, b) => (shareRow(a, b) ? a.left - b.left : a.top - b.top))) {
    let label = labelOf(field);
    // A date or a number may be written across several boxes.
    const [, shared] =
      [...labels].findLast(
        ([other]) =>
          shareRow(other, field) &&
          other.left < field.left &&
          field.left - other.right < 1.5 * (field.bottom - field.top),
      ) ?? [];
    if (!labelText(label.own) && shared) label = { own: shared.own, lead: [] };
    labels.set(field, label);
    const used = new Set([...label.own, ...label.lead]);
    free = free.filter((one) => !used.has(one));
  }
  return labels;
}
