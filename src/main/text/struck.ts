/** Readers mark cancelled words as `~~$40~~`, within one line. */
const STRUCK = /(?<!~)~~(?![~\s])([^\n]*?[^~\s])~~(?!~)/g;
const ALL_STRUCK = /^(?:[^:：]{1,80}[:：] ?|\s*(?:[-•]|[\d.]+\.\d*|\(\w{1,4}\)) )?\0$/;

/** Marks words as cancelled, a line at a time. */
export const struck = (text: string) => text.replace(/\S(?:[^\n]*\S)?/g, '~~$&~~');

/** One pair of marks around neighbouring words that were marked one by one. */
export const joinStruck = (text: string) => text.replace(/(?<=[^~\s])~~( ?)~~(?=[^~\s])/g, '$1');

/** A text without its cancelled words, which are never an answer. */
export function withoutStruck(text: string): string {
  if (!text.includes('~~')) return text;
  return text
    .split('\n')
    .flatMap((line) => {
      const kept = line.replace(STRUCK, '\0');
      if (kept === line) return line;
      // A cell goes with its heading, and a clause with its number.
      const cells = kept.split(' | ').filter((cell) => !ALL_STRUCK.test(cell));
      const rest = cells.join(' | ').replace(/(^| )\0 | ?\0$|\0/g, '$1');
      return rest.trim() ? rest : [];
    })
    .join('\n');
}

/** Pieces cut from one text, each with whole pairs of marks. */
export function withPairedMarks(pieces: string[]): string[] {
  let open = false;
  return pieces.map((piece) => {
    const text = open ? `~~${piece}` : piece;
    open = /(?<!~)~~[^~\s]/.test(text.slice(text.lastIndexOf('\n') + 1).replace(STRUCK, ''));
    return open ? `${text}~~` : text;
  });
}
