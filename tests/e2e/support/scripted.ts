import { test } from '@playwright/test';
import { scriptedOllama } from '../../support/scripted-ollama';
import { sharedApp } from '.';

const isWarmUp = (request) => request.messages.at(-1).content === '.';

/** A shared app whose model says what `model.says(reply)` last told it to, however often it is asked. It may be a function of the request. */
export function appWithModel(options = {}) {
  let reply = 'OK.';
  const model = {
    server: undefined,
    says(next) {
      reply = next;
    },
    /** The requests for replies, as JSON text. */
    requests: () =>
      model.server.chats.filter((request) => !isWarmUp(request)).map((request) => JSON.stringify(request)),
  };
  const app = sharedApp(async () => {
    model.server = await scriptedOllama(
      (request) => (isWarmUp(request) ? '.' : typeof reply === 'function' ? reply(request) : reply),
      options,
    );
    return { settings: { ...model.server.settings, saveExperience: false, useExperience: false } };
  });
  test.afterAll(() => model.server.close());
  return { app, model };
}
