import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect, createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { generate } from 'selfsigned';

const NAME = '*.firm.example';

/**
 * A firm's proxy on loopback, which inspects traffic under a certificate of its own. `sites` maps made-up host names to
 * servers on loopback; nothing else can be reached through it. It also serves a proxy script that names itself,
 * and speaks SOCKS on a second port.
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

  function tunnel(socket, hostname) {
    const outer = new TLSSocket(socket, { isServer: true, cert, key });
    const inner = connect(Number(new URL(sites[hostname]).port), '127.0.0.1').unref();
    for (const end of [outer, inner]) end.on('error', () => [outer.destroy(), inner.destroy()]);
    outer.pipe(inner).pipe(outer);
  }

  const socks = createSocketServer(async (socket) => {
    socket.on('error', () => {}).unref();
    const exchange = async (...bytes) => socket.write(Buffer.from(bytes)) && (await once(socket, 'data'))[0];
    const [greeting] = await once(socket, 'data');
    if (greeting[0] !== 5) return socket.destroy();
    let asking = await exchange(5, password ? 2 : 0);
    if (password) {
      const nameEnd = 2 + asking[1];
      if (`${asking.subarray(2, nameEnd)}:${asking.subarray(nameEnd + 1)}` !== password) return socket.end('\x01\x01');
      asking = await exchange(1, 0);
    }
    const hostname = asking.subarray(5, -2).toString();
    asked.push(hostname);
    socket.write(Buffer.from([5, hostname in sites ? 0 : 2, 0, 1, 0, 0, 0, 0, 0, 0]));
    if (hostname in sites) tunnel(socket, hostname);
  });
  await once(socks.unref().listen(0, '127.0.0.1'), 'listening');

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
    tunnel(socket, hostname);
  });
  proxy.on('connection', (socket) => socket.on('error', () => {}).unref()).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${proxy.address().port}`;
  const socksHost = `127.0.0.1:${socks.address().port}`;
  const close = () => socks.close() && proxy.close().closeAllConnections();
  return { host, url: `http://${host}`, socksHost, certificateFile, asked, close };
}
