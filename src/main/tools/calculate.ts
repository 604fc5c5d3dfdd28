import { once } from '@shared/once';
import { z } from 'zod';
import { tidy } from '../text/figures/numerals';
import { forgiving, text } from './arguments';
import { calculate, type Operand } from './arithmetic';
import { figuresIn, groundsOf, worked } from './grounding';
import { defineTool } from './tool';
import { say } from './words';

/** What turns one unit into another needs no source. */
const CONVERSIONS = new Set([7, 12, 24, 26, 52, 60, 100, 365]);

const readable = once(() => new Intl.NumberFormat('en', { maximumFractionDigits: 6 }));

function numbersIn(texts: string[]): Set<number> {
  return new Set(
    figuresIn(texts).flatMap(({ kind, value, written = value }) => {
      const rates = kind === 'percentage' ? [value / 100, 1 + value / 100, 1 - value / 100] : [];
      return [value, written, ...rates].map(tidy);
    }),
  );
}

function inventedAmong(operands: Operand[], grounds: string[]): number[] {
  const given = numbersIn(grounds);
  const unknown = operands.filter(({ value }) => !given.has(value));
  const needed = unknown.filter(
    ({ value, scales }) => value !== 0 && value !== 1 && !(scales && CONVERSIONS.has(value)),
  );
  return [...new Set((unknown.length === operands.length ? unknown : needed).map(({ value }) => value))];
}

export const calculateTool = defineTool({
  name: 'calculate',
  description: 'Do arithmetic, such as (1200 + 2 * 300) * 1.4%.',
  schema: forgiving(z.object({ expression: text(300) })),
  run({ expression }, context) {
    const { value, operands } = calculate(expression);
    const working = `${expression.replace(/\s*=\s*\??$/, '')} = ${readable().format(value)}`;
    const invented = inventedAmong(operands, groundsOf(context)).map(String);
    return worked(say('calculator')[context.language], working, invented, context);
  },
});
