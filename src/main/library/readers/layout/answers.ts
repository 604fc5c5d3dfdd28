import { withChoices } from './choices';
import { describer } from './descriptions';
import { type Field, hasWord, labelText, onRowOf, shareRow } from './field';
import { type Fragment, least, most, usualSize } from './fragment';
import { labelsOf } from './labels';

/** More than this is a ledger, whose answers are read where they stand. */
const MOST_FIELDS = 600;
const UNANSWERED = '___';

const isBlank = ({ text }: Fragment) => /^(?:[_＿] ?){3,}$|^＿＿$/.test(text);
const across = (a: { left: number; right: number }, b: typeof a) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Writes what was typed on a blank into its sentence. The blank is a row of underscores, or a gap between words. */
function withBlanksFilled(given: Fragment[], all: Field[]): { fragments: Fragment[]; fields: Field[] } {
  let fragments = given;
  let fields = all;
  for (const blank of given.filter(isBlank)) {
    const onIt = (one: { left: number; right: number }) =>
      across(one, blank) > 0.5 * Math.min(one.right - one.left, blank.right - blank.left);
    const typed = fragments.filter(
      (one) =>
        !isBlank(one) &&
        onIt(one) &&
        one.left > blank.left - one.size &&
        blank.y - one.y > -0.3 * blank.size &&
        blank.y - one.y < 0.75 * blank.size,
    );
    const filled = fields.filter(
      (field) =>
        field.ticked === undefined &&
        onIt(field) &&
        blank.y > field.top + 0.3 * blank.size &&
        blank.y < field.bottom + 0.6 * blank.size,
    );
    const inSentence = given.some(
      (one) =>
        hasWord(one.text) &&
        !typed.includes(one) &&
        Math.abs(one.y - blank.y) < 0.3 * blank.size &&
        across(one, blank) > -1.5 * blank.size,
    );
    if (filled.length && !inSentence) {
      fragments = fragments.filter((one) => one !== blank);
      continue;
    }
    const text = [...typed.map(({ text }) => text), ...filled.map(({ value }) => value)].join(' ').trim();
    fields = fields.filter((field) => !filled.includes(field));
    fragments = fragments.flatMap((one) =>
      one === blank ? { ...blank, text: text ? ` ${text} ` : UNANSWERED } : typed.includes(one) ? [] : one,
    );
  }
  const printed = fragments;
  fields = fields.filter((field) => {
    const row = field.ticked === undefined ? printed.filter((one) => onRowOf(field, one)) : [];
    const before = row.find(({ right, size }) => Math.abs(field.left - right) < 1.2 * size);
    const after = row.find(
      ({ left, size, y }) => Math.abs(left - field.right) < 1.2 * size && (!before || Math.abs(before.y - y) < 1),
    );
    const inSentence =
      after &&
      (before ? /^[\p{Ll},.;)，。；、]|^\p{sc=Han}[^:：]*$/u : /^[,.;，。；] ?\p{L}/u).test(after.text) &&
      !/[:：]$/.test(before?.text ?? '');
    if (inSentence)
      fragments = [
        ...fragments,
        { ...after, left: field.left, right: field.right, text: ` ${field.value || UNANSWERED} ` },
      ];
    return !inSentence;
  });
  return { fragments, fields };
}

/** A page's text with each answer joined to its own label, as a line that no table's heading can claim. */
export function withAnswers(given: Fragment[], all: Field[] = []): Fragment[] {
  const size = usualSize(given) || 10;
  const inPlace = ({ value, ticked, left, right, bottom }: Field): Fragment[] =>
    value || ticked ? [{ text: value || '☑', left, right, y: bottom - 0.25 * size, size }] : [];
  if (all.length > MOST_FIELDS) return [...given, ...all.flatMap(inPlace)];
  const blanks = withBlanksFilled(given, all);
  if (!blanks.fields.length) return blanks.fragments;
  const { fragments, fields } = withChoices(blanks.fragments, blanks.fields);
  const labels = labelsOf(fields, fragments);
  const describe = describer(all.flatMap(({ description }) => description || []));

  const lines: { fields: Field[]; print: Fragment[]; section: string; parts: { label: string; value: string }[] }[] =
    [];
  const unlabelled: Fragment[] = [];
  const used = new Set<Fragment>();
  for (const [field, { own, lead }] of labels) {
    const printed = labelText(own);
    const answered = Boolean(field.value) && !/^☐[^☑]*$/.test(field.value);
    const described = field.description && answered ? describe(field.description, printed) : undefined;
    const label = described?.label || printed || (answered && field.hint) || '';
    if (!label) {
      unlabelled.push(...inPlace(field));
      continue;
    }
    const print = [...lead, ...own].filter((one) => !used.has(one));
    // Print that the description does not repeat stays on the page.
    const repeated =
      !described ||
      printed
        .toLowerCase()
        .match(/\p{sc=Han}|\p{L}{3,}/gu)
        ?.some((word) => label.toLowerCase().includes(word));
    for (const one of repeated ? print : lead) used.add(one);
    const section = described?.section ?? '';
    let line = lines.findLast(({ fields: members }) => {
      const last = members.at(-1) as Field;
      return shareRow(last, field) && field.left - last.right < 3.5 * size && last.left < field.left;
    });
    if (!line || lead.length || (line.section && section && line.section !== section)) {
      line = { fields: [], print: [], section, parts: lead.length ? [{ label: '', value: labelText(lead) }] : [] };
      lines.push(line);
    }
    line.section ||= section;
    line.fields.push(field);
    line.print.push(...print);
    const last = line.parts.at(-1);
    if (last?.label === label) last.value = `${last.value} ${field.value}`.trim();
    else line.parts.push({ label, value: field.value });
  }

  // An empty row of a grid repeats nothing.
  const answers = lines
    .filter(({ print, fields }) => print.length || fields.some(({ value }) => value))
    .map(({ fields, print, section, parts }): Fragment => {
      const text = parts
        .map(({ label, value }) =>
          label ? `${label}${/[?？]$/.test(label) ? '' : ':'} ${value || UNANSWERED}` : value,
        )
        .join(' | ');
      const [{ top, bottom }] = fields as [Field];
      return {
        text: '',
        left: least([...fields, ...print].map(({ left }) => left)),
        right: most(fields.map(({ right }) => right)),
        y: Math.min((top + bottom) / 2 + 0.3 * size, top + 1.2 * size),
        size,
        rows: [{ cells: [text], answer: { section } }],
      };
    });
  // Answers keep the order in which their labels were drawn, which is what tells a page's columns apart.
  const first = new Map(
    lines
      .filter(({ print, fields }) => print.length || fields.some(({ value }) => value))
      .map(({ print }, index) => [answers[index] as Fragment, print[0]]),
  );
  const placed = new Map([...first].flatMap(([answer, one]) => (one ? [[one, answer] as const] : [])));
  const inOrder = fragments.flatMap((one) => [
    ...(used.has(one) ? [] : [one]),
    ...(placed.has(one) ? [placed.get(one) as Fragment] : []),
  ]);
  return [...inOrder, ...answers.filter((answer) => !inOrder.includes(answer)), ...unlabelled];
}
