import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { generate } from 'selfsigned';

const NAME = '*.firm.example';

/**
 * A firm's proxy on loopback, which inspects traffic under a certificate of its own. `sites` maps made-up host names to
 * servers on loopback; nothing else can be reached through it. It also serves a proxy script that names itself.
 */
export async function firmNetwork(folder, sites, { password = '' } = {}) {
  const { cert, private: key } = await generate([{ name: 'commonName', value: NAME }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 2, value: NAME }] }],
  });
  const certificateFile = join(folder, 'firm.pem');
  writeFileSync(certificateFile, cert);
  const asked = [];

  function refusalOf(host, { headers }) {
    asked.push(host);
    if (password && headers['proxy-authorization'] !== `Basic ${btoa(password)}`) return 407;
    return host in sites ? undefined : 403;
  }

  const proxy = createServer((incoming, response) => {
    if (incoming.url === '/proxy.pac') return response.end(`function FindProxyForURL() { return 'PROXY ${host}'; }`);
    const { hostname, pathname, search } = new URL(incoming.url);
    const refusal = refusalOf(hostname, incoming);
    if (refusal) return response.writeHead(refusal).end();
    const { method, headers } = incoming;
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(sites[hostname] + pathname + search, { method, headers }, relay));
  });
  proxy.on('connect', (incoming, socket) => {
    const [hostname] = incoming.url.split(':');
    const refusal = refusalOf(hostname, incoming);
    if (refusal) return socket.end(`HTTP/1.1 ${refusal} No\r\n\r\n`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const outer = new TLSSocket(socket, { isServer: true, cert, key });
    const inner = connect(Number(new URL(sites[hostname]).port), '127.0.0.1').unref();
    for (const end of [outer, inner]) end.on('error', () => [outer.destroy(), inner.destroy()]);
    outer.pipe(inner).pipe(outer);
  });
  proxy.on('connection', (socket) => socket.on('error', () => {}).unref()).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${proxy.address().port}`;
  return { host, url: `http://${host}`, certificateFile, asked, close: () => proxy.close().closeAllConnections() };
}
