import { z } from 'zod';
import { differencesBetween } from '../library/documents/differences';
import { forgiving, text } from './arguments';
import { defineTool, fitting, passageFindings, resultOf } from './tool';
import { fault, say } from './words';

export const compareDocumentsTool = defineTool({
  name: 'compare_documents',
  description:
    'Give the sentences and rows in which two documents differ. With only `first`, it is compared with its other edition.',
  schema: forgiving(z.object({ first: text(300), second: text(300).optional() })),
  run({ first, second }, context) {
    const { catalogue, language, room } = context;
    const one = catalogue.find(first);
    const other = second ? catalogue.find(second) : catalogue.otherEdition(one);
    if (!other) throw fault('no-other-edition', { name: one.name });
    const [older, newer] = (one.effectiveFrom ?? '') > (other.effectiveFrom ?? '9') ? [other, one] : [one, other];
    const sides = differencesBetween(catalogue.read(older), catalogue.read(newer));
    const shown = sides.map((side) => fitting(side, room / 2, (excerpt) => excerpt.text));
    const findings = shown.flatMap((side) => {
      const passages = [...new Set(side.map(({ passage }) => passage))];
      const changed = (id: number) => side.filter(({ passage }) => passage.id === id).map((excerpt) => excerpt.text);
      return passageFindings(passages, context, ({ id }) => changed(id));
    });
    const counts = { older: older.name, newer: newer.name, removed: sides[0].length, added: sides[1].length };
    const partial = { shown: shown.flat().length, total: sides.flat().length };
    const caution = partial.shown < partial.total ? say('differences-partial', partial)[language] : undefined;
    const lead = say(partial.total > 0 ? 'differences' : 'no-differences', counts)[language];
    return { findings: [resultOf(say('comparison')[language], lead), ...findings], text: caution, caution };
  },
});
