import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import tls from 'node:tls';

const LINUX_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

/** As PEM text, though Windows exports a certificate in binary unless told otherwise. */
function certificatesIn(file = ''): string {
  try {
    const bytes = readFileSync(file);
    return bytes.includes('-----BEGIN') ? bytes.toString() : new X509Certificate(bytes).toString();
  } catch {
    // Most hosts need no such file. For one that does, the fault names the variable.
    return '';
  }
}

/**
 * Node's own authorities, with those that the firm has added to the system or named in the environment. The files are
 * read here because the packaged app's fuses make Node ignore NODE_EXTRA_CA_CERTS.
 */
export function trustedAuthorities(): tls.SecureContext {
  const { NODE_EXTRA_CA_CERTS: extra, SSL_CERT_FILE: bundle = LINUX_BUNDLES.find(existsSync) } = process.env;
  const files = [extra, bundle].map((file) => certificatesIn(file));
  // Node reads the stores of Windows and macOS from version 22.15.
  const system = tls.getCACertificates?.('system') ?? [];
  const all = [...tls.rootCertificates, ...system, ...files].join('\n');
  const each = all.replaceAll('\r', '').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  return tls.createSecureContext({ ca: [...new Set(each)] });
}
