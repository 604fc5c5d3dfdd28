import { onTestFinished } from 'vitest';
import { testDesk } from './desk';
import { scriptedOllama } from './scripted-ollama';

export const PERMITS = `# Permits of Lorvia

## Harbour permit (H-4)
The harbour permit costs $640. It lasts 18 months. It cannot be renewed after the age of 61.

## Orchard permit (O-7)
The orchard permit costs $215. A decision takes 35 days.

An applicant needs no sponsor if one of these applies:
- the farm is under 9 hectares;
- the applicant has picked fruit in Lorvia before.
`;

/** A desk with one document and one conversation, on a scripted model if there is a script. */
export async function askingDesk(script = undefined, { client = undefined, models = undefined } = {}) {
  const { desk, notices, folder } = testDesk();
  const ollama = script && (await scriptedOllama(script, { models }));
  if (ollama) {
    onTestFinished(() => ollama.close());
    await desk.settings.update({ ...ollama.settings, saveExperience: false });
  }
  await desk.library.addText({ title: 'permits', text: PERMITS, clientId: null });
  const clientId = client ? (await desk.clients.open({ name: client })).id : null;
  const { id: conversationId } = await desk.conversations.create({ clientId });
  const ask = (text, more = {}) => desk.conversations.ask({ conversationId, text, ...more });
  const events = (type) => notices.flatMap(({ event }) => (event?.type === type ? [event] : []));
  return { desk, folder, notices, ollama, clientId, conversationId, ask, events };
}

export const stepsOf = (turn, kind) => turn.steps.filter((step) => step.kind === kind);
