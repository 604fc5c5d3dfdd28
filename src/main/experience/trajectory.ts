import messages from '@resources/messages/experience.json';
import type { Move } from '@shared/calls/experience';
import type { Step, Turn } from '@shared/turn';
import { languageOf } from '../text/language';

const MAX_CHARACTERS = 300;

const brief = (text = '') => text.replace(/\s+/g, ' ').trim().slice(0, MAX_CHARACTERS);
const isAction = ({ kind }: Step) => kind === 'tool' || kind === 'search';

/** The gate's findings that mean that the need was not met. */
const shortfalls = ({ reply }: Turn) =>
  reply?.gate.checks.filter(({ name, status }) => status === 'warn' && /relevance|completeness|figures/.test(name)) ??
  [];

/** A piece of work that a model saw through. A looked-up fact, small talk or a broken connection teaches no method. */
export function isTask({ ending, model, intent, steps }: Turn): boolean {
  const finished = ending?.outcome === 'answered' || ending?.outcome === 'not-found';
  return finished && model !== 'none' && (intent?.needsTools === true || steps.some(({ kind }) => kind === 'tool'));
}

export function outcomeOf(turn: Turn): 'worked' | 'failed' {
  return turn.ending?.outcome === 'answered' && shortfalls(turn).length === 0 ? 'worked' : 'failed';
}

/** Each action, with what the model said before it as its plan and what it thought next as its reflection. */
export function movesOf(turn: Turn): Move[] {
  const language = languageOf(turn.question);
  const isModel = ({ kind }: Step) => kind === 'model';
  const moves = turn.steps.flatMap((step, at): Move[] => {
    if (!isAction(step)) return [];
    const [before, after] = [turn.steps.slice(0, at).findLast(isModel), turn.steps.slice(at).find(isModel)];
    const observation = brief(step.output || step.hits?.map(({ document }) => document).join(', '));
    const verdict = messages[step.failed ? 'went-badly' : observation ? 'went-well' : 'found-nothing'][language];
    return [
      {
        plan: brief(step.thought || before?.thought || before?.output),
        action: brief(`${step.kind === 'search' ? 'search_library' : step.name} ${step.input ?? ''}`),
        observation,
        reflection: brief(`${verdict} ${after?.thought ?? ''}`),
        failed: step.failed === true,
      },
    ];
  });
  const findings = shortfalls(turn).map(({ detail }) => detail[language]);
  const failed = outcomeOf(turn) === 'failed';
  const answer: Move = {
    plan: brief(turn.steps.findLast(isModel)?.thought),
    action: messages.answer[language],
    observation: brief(turn.text),
    reflection: brief(findings.join(' ')) || messages[failed ? 'not-answered' : 'passed-checks'][language],
    failed,
  };
  return [...moves, answer];
}
