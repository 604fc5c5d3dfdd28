import lists from '@resources/gate/tone.json';
import type { Wording } from '@shared/wording';
import { quotationsIn } from '../../text/enclosures';
import { languageOf } from '../../text/language';
import { budgetLength } from '../../text/length';
import { fold } from '../../text/normalise';
import { asksForDraft, gistOfMessage, wording } from '../../text/question';
import { coverage, matchesOf } from '../../text/span';
import { patternOf } from '../../text/word-lists';
import { excerpt, type GateCheck, joinWordings, say } from './check';
import type { GateContext } from './context';
import type { Piece } from './pieces';

const faults = (['promise', 'pressure', 'rudeness'] as const).map((name) => ({
  name,
  pattern: patternOf(lists[name], 'g'),
}));
const DENIAL = patternOf(lists.denial);
const WARNED_OF = patternOf(lists.warnedOf);
/** These deny a worry, and not the promise that follows. */
const REASSURANCE = /没问题|不用担心|别担心|无需担心|不错|no (?:doubt|problem|worries)|(?:don't|do not) worry/g;
const MIN_LENGTH_FOR_LANGUAGE = 5;

/** The words at fault, unless they are quoted or denied: "nobody can guarantee approval" is good advice. */
function faultIn({ text, folded, kind }: Piece, pattern: RegExp): string | undefined {
  if (kind === 'code' || kind === 'quotation') return undefined;
  let quoted: Uint8Array | undefined;
  for (const { 0: found, index } of matchesOf(folded, pattern)) {
    quoted ??= coverage(text.length, quotationsIn(text));
    const clause =
      folded
        .slice(Math.max(0, index - 60), index)
        .split(/[,，;:]|\bbut\b|但/)
        .at(-1) ?? '';
    const denied = DENIAL.test(clause.replace(REASSURANCE, '')) || WARNED_OF.test(folded.slice(index, index + 120));
    if (!quoted[index] && !denied) return text.slice(index, index + found.length);
  }
  return undefined;
}

function wrongLanguage(text: string, { question, edit }: GateContext): Wording[] {
  const asked = gistOfMessage(question);
  // A quotation from the library is in its document's language.
  if (edit === false || asksForDraft(asked) || wording.namesLanguage.test(fold(asked))) return [];
  const tooShort = (words: string) =>
    budgetLength(words.replace(/[\d$]+|\b[A-Z]{2,}\b/g, '')) < MIN_LENGTH_FOR_LANGUAGE;
  const language = languageOf(asked);
  const ownWords = text.slice(0, 3000).replace(/“[^”]{0,400}”|"[^"]{0,400}"|^>.*|```[^`]*```/gm, '');
  if ((tooShort(asked) && !/\p{Script=Han}{2}/u.test(asked)) || tooShort(ownWords) || languageOf(ownWords) === language)
    return [];
  return language === 'zh' && /\p{Script=Han}{4}/u.test(ownWords) ? [] : [say('wrong-language', { language })];
}

export const tone: GateCheck = {
  name: 'tone',
  report({ text, pieces }, context) {
    const warnings = faults.flatMap(({ name, pattern }) => {
      const [words] = pieces.flatMap((piece) => faultIn(piece, pattern) ?? []);
      return words ? [say(name, { text: excerpt(words) })] : [];
    });
    warnings.push(...wrongLanguage(text, context));
    return warnings.length
      ? { status: 'warn', detail: joinWordings(warnings) }
      : { status: 'pass', detail: say('tone-fine') };
  },
};
