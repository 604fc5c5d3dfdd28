import words from '@resources/packs/migration/points-words.json';
import { typedApplicantSchema } from '@shared/applicant';
import { type Applicant, type Factor, factorSchema } from '@shared/points';
import { scoreLines } from '@shared/score-lines';
import type { Source } from '@shared/turn';
import { fileOf } from '../clients/file';
import { scorePoints } from '../clients/points/score';
import { tableInForce } from '../clients/points/table';
import { applicantFrom } from '../clients/profile';
import { normalise } from '../text/normalise';
import { forgiving } from './arguments';
import { figuresIn, worked } from './grounding';
import { defineTool } from './tool';
import { say } from './words';

const cues: Partial<Record<string, string>> = words.cues;

/** Small models fill in every argument, so a fact that scores must have been mentioned. */
function wasMentioned(factor: Factor, value: Applicant[Factor], grounds: string[]): boolean {
  if (typeof value !== 'number' && factor !== 'visa') {
    const cue = cues[value === true ? factor : String(value)];
    return cue !== undefined && grounds.some((text) => new RegExp(cue).test(normalise(text)));
  }
  return figuresIn(grounds).some(({ value: months, written = months, unit }) => {
    return written === Number(value) || (unit === 'month' && Math.floor(months / 12) === Math.floor(Number(value)));
  });
}

export const scorePointsTool = defineTool({
  name: 'score_points',
  description: 'Score the Australian skilled-migration points test. Give only facts that you were told.',
  schema: forgiving(typedApplicantSchema),
  available: ({ parts }) => parts.settings.get().pack === 'migration',
  run(stated, context) {
    const { clientId, parts, language, known, sources } = context;
    const onFile = clientId ? applicantFrom(fileOf(parts.database, clientId).facts()) : {};
    const score = scorePoints({ ...onFile, ...stated }, tableInForce(parts.database));

    // A guide to the test names every level there is, so only what is said of this client counts.
    const aboutClient = ({ origin, passageId }: Source) =>
      origin === 'client-file' || (passageId !== undefined && parts.library.around(passageId, 0, null).length === 0);
    const grounds = [...known, ...sources.filter(aboutClient).map(({ text }) => text)];
    const invented = score.items.flatMap(({ factor: name, points, label }) => {
      const factor = factorSchema.safeParse(name).data;
      const matters = factor && (points > 0 || factor === 'age') && stated[factor] !== undefined;
      return matters && stated[factor] !== onFile[factor] && !wasMentioned(factor, stated[factor], grounds)
        ? label[language]
        : [];
    });
    const working = scoreLines({ ...score, raises: score.raises.slice(0, 5) }, language).join('\n');
    return { ...worked(say('points')[language], working, invented, context), caution: score.caution[language] };
  },
});
