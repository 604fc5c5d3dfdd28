import messages from '@resources/messages/points.json';
import type { Score } from './points';
import { fillIn, type Language } from './wording';

/** A score as text, for the agent, the command line and the clipboard. The caution always comes with it. */
export function scoreLines({ verdict, items, remarks, missing, raises, caution }: Score, language: Language): string[] {
  const list = missing.map(({ label }) => label[language]).join(language === 'zh' ? '、' : ', ');
  const scored = (label: string, points: string) => fillIn(messages.scored[language], language, { label, points });
  return [
    verdict[language],
    ...items.map(({ label, points }) => scored(label[language], String(points))),
    ...remarks.map((remark) => remark[language]),
    ...(list ? [fillIn(messages.missing[language], language, { list })] : []),
    ...(raises.length > 0 ? [messages.raises[language]] : []),
    ...raises.map(({ label, gain }) => scored(label[language], `+${gain}`)),
    caution[language],
  ];
}
