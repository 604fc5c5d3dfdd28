import { expect, test } from '@playwright/test';
import { launch } from './launch';

export { expect, test };

/**
 * One launch for all the tests of a file, which run in order. Each fails if the page threw during it.
 * `options` are those of `launch`, or a function that resolves to them.
 */
export function sharedApp(options = {}) {
  let app;
  test.describe.configure({ mode: 'serial' });
  test.beforeAll(async () => {
    app = await launch(typeof options === 'function' ? await options() : options);
  });
  test.afterEach(() => expect(app.errors.splice(0)).toEqual([]));
  test.afterAll(() => app?.close());
  return new Proxy({}, { get: (_, name) => app[name] });
}
