import type { Source, Step, Turn } from '@shared/turn';

const CALL = /^[a-z_]*\(.*\)$/;

/** The tools that a model's step called, if it wrote no answer. Each is recorded as `name(arguments)`. */
export function callsIn({ output = '' }: Step): { name: string; input: string }[] {
  const lines = output.split('\n');
  if (!lines.every((line) => CALL.test(line))) return [];
  return lines.map((line) => ({
    name: line.slice(0, line.indexOf('(')),
    input: line.slice(line.indexOf('(') + 1, -1),
  }));
}

/** The model's steps that ended in a draft. */
export const triesOf = ({ steps }: Turn): Step[] =>
  steps.filter((step) => step.kind === 'model' && step.output && callsIn(step).length === 0);

/** A source as it stands in a prompt. */
export const printed = ({ number, givenAs = number, text }: Source) => `[${givenAs}] ${text}`;

export const sourcesIn = ({ input = '' }: Step, { sources }: Turn) =>
  sources.filter((source) => input.includes(printed(source)));
