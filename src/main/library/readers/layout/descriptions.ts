import words from '@resources/reading/table-words.json';

const INSTRUCTION = new RegExp(words.instruction, 'i');
/** A longer sentence, after a section's name, is an instruction. */
const LONGEST_NAME = 70;
const NEXT_ITEM_NUMBER = /(?<=\.)( (\d+|[A-Z])\.)+$/;

const sentencesOf = (text: string) =>
  text
    .split(/(?<=[.?])(?<!\b(?:No|Apt|Mr|Mrs|Ms|Dr|U\.S)\.) +(?=\p{Lu}\p{Ll})|(?<=[。？])/u)
    .map((sentence) => sentence.replace(NEXT_ITEM_NUMBER, ''));
const wordsOf = (text: string) => new Set(text.toLowerCase().match(/\p{sc=Han}|\p{L}{3,}/gu));

/**
 * Parts a field's description into its section, which other fields' descriptions begin with too, and its own label.
 * `Present address. Enter the state. Choose from the list.` gives `Present address` and `state`.
 */
export function describer(descriptions: string[]) {
  const all = [...new Set(descriptions)].map(sentencesOf);
  return (description: string, printed: string): { section: string; label: string } => {
    const sentences = sentencesOf(description);
    const sharedWith = (other: string[]) => sentences.findIndex((sentence, index) => sentence !== other[index]);
    const onPage = wordsOf(printed);
    const matches = sentences.map((sentence) => {
      const own = [...wordsOf(sentence)];
      return own.filter((word) => onPage.has(word)).length ** 2 / (own.length || 1);
    });
    const question = sentences.findLastIndex((sentence) => /[?？]$/.test(sentence));
    const shared = Math.min(Math.max(0, ...all.map(sharedWith)), question < 0 ? Infinity : question);
    // What follows the sentence that the page prints is advice on filling it in.
    const best = Math.max(0, ...matches.slice(shared));
    const end = best >= 0.2 ? matches.indexOf(best, shared) + 1 : sentences.length;
    const section = sentences.slice(0, shared).filter((sentence, index) => index < 2 || sentence.length < LONGEST_NAME);
    const label = sentences
      .slice(shared, end)
      .join(' ')
      .replace(INSTRUCTION, '')
      .replace(/[.。:：]$/, '');
    return { section: section.join(' ').replace(/\.$/, ''), label: label.charAt(0).toUpperCase() + label.slice(1) };
  };
}
