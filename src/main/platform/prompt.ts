import { readResource } from './resources';

/** `resources/prompts/NAME.md` with each `{{blank}}` filled in one pass, so that a filled-in text stays text. */
export function prompt(name: string, blanks: Record<string, string | number> = {}): string {
  return readResource('prompts', `${name}.md`)
    .trim()
    .replace(/\{\{(\w+)\}\}/g, (_, blank: string) => {
      if (!(blank in blanks)) throw new Error(`The prompt ${name} has no value for ${blank}`);
      return String(blanks[blank]);
    });
}
