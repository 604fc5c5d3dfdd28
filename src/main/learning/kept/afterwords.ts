import type { Afterword } from '@shared/calls/kept';
import { citedSources, type Turn } from '@shared/turn';
import type { Language, Wording } from '@shared/wording';
import { z } from 'zod';
import type { Database } from '../../store/database';
import { say } from '../wording';
import type { Reliance } from './reliance';

const verdictRow = z.object({ rating: z.string(), correction: z.string(), at: z.number().nullable() });

function dated(key: Parameters<typeof say>[0], at: Date, blanks: Record<string, string>): Wording {
  const within = (language: Language) => {
    const date = at.toLocaleDateString(language === 'zh' ? 'zh-CN' : 'en-GB', { dateStyle: 'long' });
    return say(key, { ...blanks, date })[language];
  };
  return { en: within('en'), zh: within('zh') };
}

function verdictOn(database: Database, { id }: Turn): Afterword[] {
  const sql = `SELECT rating, correction, corrected_at AS at FROM ratings
    WHERE turn_id = ? AND rating IN ('wrong', 'off-point')`;
  const { rating, correction: text, at } = database.get(verdictRow, sql, id) ?? {};
  if (text)
    return [
      { kind: 'correction', wording: at ? dated('corrected-on', new Date(at), { text }) : say('corrected', { text }) },
    ];
  return rating === 'wrong' ? [{ kind: 'wrong', wording: say('marked-wrong') }] : [];
}

/** What anyone who reads a reply must know beside it: the window shows these, and every copy carries them. */
export function afterwordsOn(database: Database, reliance: Reliance, turn: Turn): Afterword[] {
  const recalled = turn.sources.filter(({ origin }) => origin === 'correction');
  return [
    ...verdictOn(database, turn),
    ...recalled.map((source): Afterword => {
      const { quote: text, effectiveFrom } = source;
      const isQuoted = turn.reply?.voice === 'quotation' && citedSources(turn).includes(source);
      return {
        kind: 'recalled',
        wording: dated(isQuoted ? 'follows-correction' : 'corrected-before', new Date(`${effectiveFrom}T00:00`), {
          text,
        }),
      };
    }),
    ...reliance.changesSince(turn).map(({ change, document, instead = '' }) => ({
      kind: change,
      wording: say(instead ? 'since-replaced' : `since-${change}`, { document, instead }),
    })),
  ];
}
