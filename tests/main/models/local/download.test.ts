import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { download } from '../../../../src/main/models/local/download';
import { briefdesk, scratchFolder } from '../../../support/desk';

const model = randomBytes(300_000);

async function mirror(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, range: request.headers.range });
    answer(response, Number(request.headers.range?.match(/\d+/)[0] ?? 0), requests.length);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

function wanted(url, held = {}) {
  const sha256 = createHash('sha256').update(model).digest('hex');
  return { url: `${url}/model`, file: join(scratchFolder(held), 'model'), bytes: model.length, sha256 };
}
const transfer = { send: fetch, onBytes() {} };
const rest = (response, from) => response.writeHead(from ? 206 : 200).end(model.subarray(from));

test('a download that was stopped goes on from where it was', async () => {
  const { url, requests } = await mirror((response, from, count) =>
    count === 1 ? response.write(model.subarray(0, 1000)) : rest(response, from),
  );
  const file = wanted(url);
  const stop = new AbortController();
  await expect(download(file, { send: fetch, signal: stop.signal, onBytes: () => stop.abort() })).rejects.toMatchObject(
    { code: 'download-cancelled' },
  );
  await download(file, transfer);
  expect(requests.map(({ range }) => range)).toEqual([undefined, 'bytes=1000-']);
  expect(readFileSync(file.file).equals(model)).toBe(true);
});

test.each([
  ['the server ignores ranges', (response) => rest(response, 0), model.subarray(0, 500)],
  ['what was held is damaged', rest, Buffer.alloc(500)],
])('a download starts again when %s', async (_, answer, held) => {
  const file = wanted((await mirror(answer)).url, { model: held });
  await download(file, transfer);
  expect(readFileSync(file.file).equals(model)).toBe(true);
});

test('a file that is not the published one is not kept', async () => {
  const file = wanted((await mirror((response) => response.end('<html>Sign in to the network</html>'))).url);
  await expect(download(file, transfer)).rejects.toMatchObject({ code: 'download-altered' });
  expect(existsSync(file.file)).toBe(false);
});

test('only setup downloads, from HF_ENDPOINT, and its failure names the way out', async () => {
  const { url, requests } = await mirror((response) => response.writeHead(503).end());
  const env = { HF_ENDPOINT: url, BRIEFDESK_CACHE: scratchFolder(), BRIEFDESK_DATA: scratchFolder() };
  await briefdesk(['import', scratchFolder({ 'a.txt': 'A visa fee.' })], { env });
  expect(requests).toEqual([]);

  const { status, stderr } = await briefdesk(['setup'], { env });
  expect(requests[0].url).toMatch(/^\/sentence-transformers\//);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/HTTP 503.*mirror/)]);
});

test('a mirror named without its scheme is refused with the way out', async () => {
  const env = { HF_ENDPOINT: 'localhost', BRIEFDESK_CACHE: scratchFolder(), BRIEFDESK_DATA: scratchFolder() };
  expect(await briefdesk(['setup'], { env })).toMatchObject({ status: 1, stderr: expect.stringContaining('https://') });
});
