import { findFigures } from '../text/figures/find';
import { resultOf, type ToolContext, type ToolResult } from './tool';
import { say } from './words';

/** All that a tool's inputs may rest on. */
export const groundsOf = ({ known, sources }: ToolContext) => [...known, ...sources.map(({ text }) => text)];

export const figuresIn = (texts: string[]) => texts.flatMap((text) => findFigures(text, { loose: true }));

/**
 * A calculator's working as a source, but only if nothing that went in was invented: otherwise a model could turn any
 * number into a supported one by adding zero to it.
 */
export function worked(tool: string, working: string, invented: string[], { language }: ToolContext): ToolResult {
  if (invented.length > 0)
    return { text: say('ungrounded', { result: working, inputs: invented.join(', ') })[language] };
  return { findings: [resultOf(tool, working)] };
}
