import messages from '@resources/messages/exports.json';
import { inReadingOrder } from '@shared/numbering';
import { citedSources, type Source, type Turn } from '@shared/turn';
import { type Language, type Wording, wordingFrom } from '@shared/wording';
import { languageOf } from '../text/language';
import { type Content, paragraph } from './paragraph';
import { replyContent } from './reply';

const say = wordingFrom(messages);

export interface Note {
  title: string;
  client?: string;
  fileNumber?: string;
  consultant?: string;
  turns: Turn[];
  /** Corrections, and changes to cited documents. */
  afterwordsOn?(turn: Turn): Wording[];
  language: Language;
  exportedAt: number;
}

export const dateIn = (language: Language, time: number) =>
  new Intl.DateTimeFormat(language === 'zh' ? 'zh-CN' : 'en-GB', {
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  }).format(time);

/** What anyone who reads the reply must know, even a client. */
function caveatsOf(turn: Turn): Wording[] {
  const { ending } = turn;
  return [
    ...citedSources(turn).flatMap(({ standing, document }) => (standing ? say(standing, { document }) : [])),
    ...(ending ? [] : [say('unfinished')]),
    ...(ending?.outcome === 'stopped' ? [say('stopped')] : []),
    ...(ending?.cut ? [say('cut')] : []),
    ...(ending?.fault ? [ending.fault.wording] : []),
  ];
}

function gateWarnings({ reply, figures }: Turn): Wording[] {
  const warned = reply?.gate.checks.filter(({ status }) => status === 'warn').map(({ detail }) => detail) ?? [];
  const unchecked =
    reply?.voice === 'model' && figures.some(({ status, fromUser }) => status === 'unchecked' && !fromUser);
  return unchecked ? [...warned, say('unchecked')] : warned;
}

const warningsIn = (language: Language, warnings: Wording[]) =>
  [...new Set(warnings.map((warning) => warning[language]))].map((detail) =>
    paragraph('warning', say('warning', { detail })[language]),
  );

export function sourceLine(
  { number, document, location, effectiveFrom, place, url }: Source,
  language: Language,
): string {
  const dated = effectiveFrom && say('effective', { date: effectiveFrom })[language];
  const scanned = place?.ocr && !location.includes('OCR') && say('ocr')[language];
  return `[${number}] ${[...new Set([document, location, dated, scanned, url])].filter(Boolean).join(' · ')}`;
}

function sourcesIn(language: Language, turn: Turn, { quotes }: { quotes: boolean }): Content[] {
  const listed = citedSources(turn).flatMap((source) => [
    paragraph('aside', sourceLine(source, language)),
    ...(quotes && source.quote ? [paragraph('quote', source.quote)] : []),
  ]);
  return listed.length ? [paragraph('label', say('sources')[language]), ...listed] : [];
}

/** A reply to pass on, in its own language. The gate's remarks on style are for the consultant, and stay behind. */
export function replyToSend(turn: Turn, withSources: boolean, afterwords: Wording[] = []): Content[] {
  const language = languageOf(turn.text);
  return [
    ...replyContent(turn, { citations: withSources }),
    ...warningsIn(language, [...afterwords, ...caveatsOf(turn)]),
    ...(withSources ? sourcesIn(language, turn, { quotes: false }) : []),
  ];
}

function exchange(turn: Turn, language: Language, afterwords: Wording[]): Content[] {
  const voice = turn.reply?.voice;
  const particulars = [
    dateIn(language, turn.askedAt),
    turn.images.length > 0 && say('pictures', { count: turn.images.length })[language],
    voice === 'model' && say('by-model', { model: turn.model })[language],
    voice === 'approved' && say('by-approval')[language],
    voice === 'quotation' && say('by-quotation')[language],
  ];
  return [
    paragraph('question', turn.question),
    paragraph('aside', particulars.filter(Boolean).join(' · ')),
    ...replyContent(turn, { citations: true }),
    ...warningsIn(language, [...afterwords, ...gateWarnings(turn), ...caveatsOf(turn)]),
    ...sourcesIn(language, turn, { quotes: voice !== 'quotation' }),
  ];
}

/** The line under a title: whose file it is of, who made the record, and when. */
export function bylineOf({ fileNumber, consultant, language, exportedAt }: Omit<Note, 'title' | 'turns'>): Content {
  const particulars = [
    fileNumber && say('file-number', { fileNumber }),
    consultant && say('consultant', { consultant }),
    say('exported', { date: dateIn(language, exportedAt) }),
  ];
  return paragraph('aside', particulars.flatMap((one) => (one ? one[language] : [])).join(' · '));
}

export function headOf(note: Omit<Note, 'turns'>): Content[] {
  const { title, client, language } = note;
  const whose = client ? say('client', { name: client }) : say('practice');
  return [
    paragraph('label', `${say('file-note')[language]} · ${whose[language]}`),
    paragraph('title', title),
    bylineOf(note),
  ];
}

/** A conversation as a record for the client's file: what was asked, when, what was said, and on what authority. */
export function fileNote(note: Note): Content[] {
  const { turns, afterwordsOn, language } = note;
  return [
    ...headOf(note),
    ...turns.flatMap((turn) => exchange(inReadingOrder(turn), language, afterwordsOn?.(turn) ?? [])),
  ];
}
