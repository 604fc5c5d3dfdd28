import { withoutMarks } from '@shared/citations';
import type { Fault } from '@shared/fault';
import { MAX_PHRASE_CHARACTERS, type PhraseLanguage, type PhraseRule } from '@shared/phrases';
import { literalsOf } from '../agent/gate/filler/matcher';
import { qualifierLost } from '../agent/gate/filler/meaning';
import { signals } from '../agent/gate/pieces';
import { findFigures } from '../text/figures/find';
import { languageOf } from '../text/language';
import { budgetLength } from '../text/length';
import { fold, isTraditional } from '../text/normalise';
import { splitSentences } from '../text/sentences';
import { hasWords } from '../text/word-lists';
import { contentWords } from '../text/words';
import { fault } from './wording';

const MAX_WILDCARDS = 3;

/** Two phrases with the same key match the same words. */
export const keyOf = (text: string) => literalsOf(text).join('*');

function isTooBroad(literals: string[]): boolean {
  const words = literals.join(' ');
  const length = budgetLength(words);
  if (/\p{Script=Han}/u.test(words) ? length < 2 : words.replace(/[^\p{L}]/gu, '').length < 4) return true;
  // Common words alone need to be many before they mean anything in particular, and so do the words around a wildcard.
  return length < (contentWords(words).length === 0 ? 5 : literals.length > 1 ? 3 : 0);
}

/** The gate applies the same test to every match, which also covers wildcards and phrases that were stored earlier. */
export function dangerOf(text: string): Fault | undefined {
  const found = qualifierLost(fold(text).replaceAll('*', ' '), { start: 0, end: text.length });
  return found && fault('meaning-phrase', { words: text.slice(found.start, found.end), kind: found.kind });
}

/** Why a phrase may not be used, if there is a reason. */
export function objectionTo(text: string): Fault | undefined {
  if (text.length > MAX_PHRASE_CHARACTERS) return fault('long-phrase', { limit: MAX_PHRASE_CHARACTERS });
  if (!text.trim()) return fault('empty-phrase');
  const literals = literalsOf(text);
  if (literals.length - 1 > MAX_WILDCARDS) return fault('slow-phrase', { limit: MAX_WILDCARDS });
  const figures = findFigures(text);
  const words = figures.reduce((rest, figure) => rest.replace(figure.text, ''), text);
  if (figures.length && !hasWords(words)) return fault('figure-phrase', { text });
  const danger = dangerOf(text);
  if (danger) return danger;
  if (isTooBroad(literals)) return fault('broad-phrase', { text });
  return splitSentences(text).filter((sentence) => hasWords(sentence.text)).length > 1
    ? fault('several-sentences')
    : undefined;
}

function languageOfPhrase(text: string): PhraseLanguage {
  if (languageOf(text) === 'en') return 'en';
  return isTraditional(text) ? 'zh-Hant' : 'zh-Hans';
}

/** The rule for words that come with no other instruction. Ending on a full stop, they are taken for a sentence. */
export function ruleFor(words: string): PhraseRule {
  const text = withoutMarks(words)
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 2 * MAX_PHRASE_CHARACTERS);
  const scope = /[.!?。！？]$/.test(text) ? 'sentence' : signals.condition.test(fold(text)) ? 'clause' : 'words';
  return { text, language: languageOfPhrase(text), scope, place: 'anywhere', enabled: true };
}
