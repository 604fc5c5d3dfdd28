import { asFault, Fault, reportOf } from '@shared/fault';
import { isBacked } from '@shared/gate';
import { citedSources, type Ending, type Reply, type Source, type Turn } from '@shared/turn';
import type { Wording } from '@shared/wording';
import { sizeOfAll } from '../library/retrieve/passages';
import type { ChatModel } from '../models/chat';
import { languageOf } from '../text/language';
import { budgetLength } from '../text/length';
import { checkPasted } from './check-pasted';
import { listDue } from './due-list';
import { asksForOutsideAction } from './loop/draft';
import { type Draft, openExchange } from './loop/loop';
import { openToolbox } from './loop/toolbox';
import { type Policy, policyFor } from './policy';
import { confirm } from './proposals';
import { quotationOf } from './quotation';
import { openReading, type Reading } from './reading';
import { offersWaiting } from './recorder';
import { checkDraft, notice } from './reply';
import { type Answer, asSimpleQuery, type Services, type Task, type TurnInput, understand } from './task';
import { say } from './words';

/** Message, intent, agent, gate, reply. Whatever happens, the turn ends and keeps its question. */
export async function runTurn(input: TurnInput, services: Services): Promise<Turn> {
  const { recorder, experience, phrases } = services;
  const resumeSummaries = experience.standAside();
  let ending: Omit<Ending, 'timings'>;
  try {
    const { reply, outcome, cut = false } = await respond(await understand(input, services), services);
    recorder.emit({ type: 'reply', reply });
    phrases.countFirings(reply.gate);
    ending = { outcome, cut };
  } catch (error) {
    const cut = recorder.turn.text !== '';
    ending = input.signal.aborted
      ? { outcome: 'stopped', cut: false }
      : { outcome: 'failed', cut, fault: reportOf(error) };
  }
  try {
    recorder.emit({ type: 'end', ending: { ...ending, timings: recorder.timings() } });
    experience.record(recorder.turn);
  } finally {
    resumeSummaries();
  }
  return recorder.turn;
}

async function respond(task: Task, services: Services): Promise<Answer> {
  const byCode = (await checkPasted(task, services)) ?? (await listDue(task, services));
  if (byCode) return byCode;
  const { type } = task.intent;
  if (type === 'CONFIRMATION' && !task.continues) return confirm(task, services, consult);
  return type === 'CHAT' || type === 'CLARIFICATION' ? converse(task, services) : consult(task, services);
}

/** Small talk, or one question back. Neither searches, so neither may state a fact. */
async function converse(task: Task, services: Services): Promise<Answer> {
  const asksBack = task.intent.type === 'CLARIFICATION';
  const outcome = asksBack ? 'asked-back' : 'answered';
  const model = services.models.chat(task.setup.model, task.clientId);
  const policy = model && (await policyFor(model, task));
  if (policy && (policy.readsChinese || task.language !== 'zh')) {
    const exchange = openExchange(task, services, policy);
    exchange.give({ sources: [] });
    const { text, stop } = await exchange.draft({ shown: !asksBack });
    // The model takes it for a real question after all.
    if (stop === 'declined' && policy.trusted && !task.chosenIntent)
      return consult(await asSimpleQuery(task, services), services);
    const usable = (stop === 'finished' || stop === 'cut') && (!asksBack || /[?？]/.test(text));
    if (usable) return { reply: await checkDraft(task, services, text, 'model'), outcome, cut: stop === 'cut' };
  }
  return notice(task, services, say(asksBack ? 'ask-back' : 'greeting')[task.language], outcome);
}

/** What the consultant approved or corrected comes first. Code searches; then a model reads, or else the sources are quoted. */
async function consult(task: Task, services: Services): Promise<Answer> {
  const { recorder, learning } = services;
  const approved = await learning.recall.approvedAnswer(task, recorder.turn);
  if (approved) {
    recorder.emit({ type: 'sources', sources: approved.sources });
    return { reply: approved.reply, outcome: 'answered' };
  }
  recorder.addSources(await learning.recall.correctionsFor(task));

  const model = services.models.chat(task.setup.model, task.clientId);
  const reading = await openReading(task, services);
  if (!model) return quote(task, services, reading, await reading.opening());

  const takeBackSources = recorder.checkpoint();
  const answer = await read(task, services, reading, model).catch((error) => {
    if (!(error instanceof Fault && error.code === 'context-overflow')) throw error;
    takeBackSources();
    return read(task, services, reading, model, 0.5);
  });
  // Where the web is on, the user is offered a query for it.
  const searchesWeb = services.settings.get().outsideEngine !== 'llm' && !services.outside.refusal(task.clientId);
  if (answer.outcome === 'not-found' && searchesWeb && !task.agreedQuery && !task.forOutsider) {
    const call = { id: 'web', name: 'search_outside', arguments: { query: task.question } };
    await openToolbox(task, services, reading).observe(call, { byCode: true });
  }
  return answer;
}

/** Lines, then passages, then tools. Reading widens while the model finds no answer, and once if the gate finds it short. */
async function read(task: Task, services: Services, reading: Reading, model: ChatModel, share = 1): Promise<Answer> {
  const { recorder } = services;
  const policy = await policyFor(model, task, share);
  const opening = await reading.opening(policy);
  const exchange = openExchange(task, services, policy, openToolbox(task, services, reading, policy));
  // Lines are worth a call of their own only when they are likely to be enough, which they never are for a case.
  const isCase = reading.question.story !== '' || reading.likeliest[0]?.own;
  const linesWillDo =
    (reading.strength === 'strong' && !reading.doubt && !isCase) ||
    policy.stages.length === 1 ||
    task.passageIds?.length;
  const [first = 'passages', ...wider] = policy.stages.filter((stage) => stage !== 'lines' || linesWillDo);
  const found =
    first !== 'lines' ? await reading.passages(first, policy) : task.passageIds?.length ? [] : reading.lines(policy);
  const sources = [...new Set([...opening, ...found])];
  const unfit = policy.trusted ? undefined : whyUnfit(task, policy, reading, sources);
  if (unfit) return quote(task, services, reading, opening, { why: unfit });

  if (task.setup.gate) services.entailment.warm();

  /** Gives the model more, and takes its next draft. Passages come once, whichever stage brings them. */
  let stage = first;
  async function widen(to: typeof first, findings?: string): Promise<Draft> {
    const left = policy.passages - sizeOfAll(found);
    const room = { ...policy, passages: Math.min(left, 0.6 * exchange.room()) };
    const more = stage === 'lines' && to !== 'lines' ? await reading.passages(to, room) : [];
    stage = to;
    exchange.give({ sources: more, stage, findings });
    return exchange.draft({ shown: !findings && policy.trusted });
  }

  exchange.give({ sources, stage, advice: await adviceFor(task, services, policy) });
  // A draft that may yet give way to a quotation must not be left on the screen by Stop.
  let draft = await exchange.draft({ shown: policy.trusted });
  for (const next of wider) if (draft.stop === 'declined' || draft.stop === 'empty') draft = await widen(next);

  async function conclude({ text, stop }: Draft): Promise<Answer> {
    if (stop === 'finished' || stop === 'cut') {
      const doubt = reading.doubtAbout(citedSources({ text, sources: recorder.turn.sources }), policy);
      const reply = await checkDraft(task, services, text, 'model', {
        doubt,
        chat: policy.trusted ? model : undefined,
      });
      const isSound =
        policy.trusted ||
        !task.setup.gate ||
        stage === 'tools' ||
        (policy.vision && task.images.length > 0) ||
        isBacked(reply.gate);
      if (isSound) return { reply, outcome: 'answered', cut: stop === 'cut' };
      return quote(task, services, reading, opening, { why: 'model-unbacked', draft: text });
    }
    if (offersWaiting(recorder.turn).length > 0) return notice(task, services, say('waiting')[task.language]);
    if (stop === 'declined' && policy.trusted && !asksForOutsideAction(task)) return notFound(task, services);
    return quote(task, services, reading, opening, {
      why: stop === 'empty' ? 'model-wrote-nothing' : 'model-found-none',
    });
  }

  const answer = await conclude(draft);
  const shortfalls = answer.reply.voice === 'model' && task.setup.gate ? shortfallsOf(answer.reply) : [];
  if (shortfalls.length === 0 || !policy.trusted) return answer;

  // The first draft stays on the screen, and in the store if the user stops the second.
  recorder.emit({ type: 'reply', reply: answer.reply });
  const input = shortfalls.map(({ detail }) => `- ${detail[task.language]}`).join('\n');
  try {
    const second = await conclude(await widen(wider.at(-1) ?? stage, input));
    // A second look that finds no answer beats a wrong statement, but not a true half of the answer.
    const wasWrong = shortfalls.some(({ name }) => name === 'figures' || name === 'claims');
    const better = second.reply.voice === 'model' ? harmIn(second.reply) < harmIn(answer.reply) : wasWrong;
    recorder.trace({
      kind: 'retry',
      ms: 0,
      input,
      output: second.reply.draft,
      note: say(better ? 'kept-second' : 'kept-first'),
    });
    return better ? second : answer;
  } catch (error) {
    task.signal.throwIfAborted();
    recorder.trace({ kind: 'retry', ms: 0, input, note: asFault(error).wording, failed: true });
    return answer;
  }
}

type Why = 'knows-no-chinese' | 'nothing-answers' | 'model-unbacked' | 'model-wrote-nothing' | 'model-found-none';

/** Why a small model is not even asked. In a language that it was not taught, it writes fluent errors that no check can catch. */
function whyUnfit({ language, images }: Task, policy: Policy, reading: Reading, sources: Source[]): Why | undefined {
  if (policy.stages.includes('tools') || (policy.vision && images.length > 0)) return undefined;
  if (!policy.readsChinese && (language === 'zh' || sources.some(({ text }) => languageOf(text) === 'zh')))
    return 'knows-no-chinese';
  const hasGround =
    images.length > 0 ||
    reading.strength !== 'none' ||
    reading.wantedWhole.length > 0 ||
    sources.some(({ origin }) => origin !== 'library');
  return hasGround ? undefined : 'nothing-answers';
}

/** The sources' own words: an answer, or the closest passages with a warning, or nothing found. */
async function quote(
  task: Task,
  services: Services,
  reading: Reading,
  opening: Source[],
  instead?: { why: Why; draft?: string },
): Promise<Answer> {
  const { intent, form, language } = task;
  if (instead)
    services.recorder.trace({
      kind: 'context',
      ms: 0,
      name: task.setup.model,
      input: instead.draft,
      note: say(instead.why),
    });
  if (asksForOutsideAction(task)) return notice(task, services, say('cannot-act')[language]);
  const isSettled = opening.some(({ origin }) => origin === 'tool') || Boolean(task.passageIds?.length);
  const sources = isSettled
    ? opening
    : [
        ...new Set([
          ...opening.filter(({ origin }) => origin === 'web' || origin === 'correction'),
          ...reading.excerpts(intent.maxResponseLength),
        ]),
      ];
  const isTask = !isSettled && (form === 'writing' || (intent.type === 'ACTION_NEEDED' && form === 'answer'));
  const lacksModel = isTask && !instead ? say('needs-model') : undefined;
  if (sources.length === 0)
    return lacksModel ? notice(task, services, lacksModel[language], 'not-found') : notFound(task, services);

  // Excerpts can answer a question of fact, but they neither weigh a case nor do a task.
  const failed =
    instead && (instead.why === 'model-found-none' || intent.type !== 'SIMPLE_QUERY') ? say(instead.why) : undefined;
  const isClosest =
    !isSettled && reading.strength !== 'strong' && !(form === 'summary' && reading.wantedWhole.length > 0);
  const doubt: Wording | undefined =
    lacksModel ?? (isSettled ? undefined : reading.doubt) ?? failed ?? (isClosest ? say('closest') : undefined);
  const text = quotationOf(sources, language);
  // A tool's rows take the room that they need.
  const budget = Math.max(intent.maxResponseLength, isSettled ? Math.ceil(budgetLength(text)) : 0);
  const reply = await checkDraft(task, services, text, 'quotation', { doubt, budget });
  return { reply: { ...reply, closest: isClosest }, outcome: 'answered' };
}

const notFound = (task: Task, services: Services) =>
  notice(task, services, say('not-found')[task.language], 'not-found');

const shortfallsOf = ({ gate }: Reply) => gate.checks.filter(({ remedy }) => remedy === 'retry');

/** A wrong figure or statement does more harm than any gap. */
function harmIn({ gate }: Reply): number {
  const wrong = [...gate.figures, ...(gate.claims ?? [])].filter(
    ({ status }) => status === 'unsupported' || status === 'contradicted',
  );
  return gate.checks.filter(({ status }) => status === 'warn').length + 3 * wrong.length;
}

/** How like tasks went before. It is advice on method, never a source. */
function adviceFor(
  { question, images, clientId, signal, setup, intent }: Task,
  { experience, recorder }: Services,
  { model }: Policy,
) {
  if (!setup.experience || !intent.needsTools) return undefined;
  const outside =
    recorder.turn.sources.flatMap(({ origin, text }) => (origin === 'web' ? text : [])).join('\n') || undefined;
  return experience.advise({ task: question, images, clientId, model, outside, signal, trace: recorder.trace });
}
