import { testDesk } from '../../support/desk';

export const rule = (text, fields = {}) => ({
  text,
  language: 'en',
  scope: 'words',
  place: 'anywhere',
  enabled: true,
  ...fields,
});

/** A desk, with short ways to add a phrase and to see what the gate leaves of a reply. */
export function studio(options = {}) {
  const { desk, folder } = testDesk(options);
  const { phrases } = desk;
  const gate = (reply, clientId = null) => phrases.gate({ reply, intent: 'SIMPLE_QUERY', clientId });
  return {
    desk,
    folder,
    phrases,
    gate,
    left: async (reply, clientId = null) => (await gate(reply, clientId)).text,
    add: (text, fields = {}) => phrases.change({ listId: 'own', rule: rule(text, fields) }),
    find: async (text) => (await phrases.all()).find((phrase) => phrase.text === text),
    own: async (listId = 'own') => (await phrases.all()).filter((phrase) => phrase.listId === listId),
  };
}
