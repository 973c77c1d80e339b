import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { type ConnectionOptions, checkServerIdentity } from 'node:tls';
import type { Address } from './address.js';
import { Exit, Failure } from './exit.js';

/**
 * A Cluster or a sentinel may send us on to an IP address, though the certificate has only host
 * names. Such a server must then prove one of the names that the user gave.
 */
export function createTlsOptions(addresses: Address[], caFile?: string): ConnectionOptions {
  const given = addresses.flatMap(({ location }) => ('host' in location ? location.host : []));
  const names = given.filter((host) => !isIP(host));
  return {
    ca: caFile === undefined ? undefined : readCertificates(caFile),
    checkServerIdentity(host, certificate): Error | undefined {
      const mismatch = checkServerIdentity(host, certificate);
      const matchesName = (name: string): boolean => !checkServerIdentity(name, certificate);
      return mismatch && isIP(host) && names.some(matchesName) ? undefined : mismatch;
    },
  };
}

function readCertificates(file: string): string {
  try {
    const text = readFileSync(file, 'utf8');
    // Node would take any text, and then trust nobody.
    new X509Certificate(text);
    return text;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const why = syscall ? `cannot be read (${code})` : 'holds no PEM certificate';
    throw new Failure(Exit.usage, `--cacert: ${file} ${why}`);
  }
}

export const isTlsError = (code = ''): boolean => /CERT|SIGNATURE|^ERR_(SSL|TLS)_/.test(code);

/** What to do about an error, if it is that nobody we trust has signed the certificate. */
export function getCertificateAdvice(code = ''): string {
  return /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/.test(code)
    ? '; pass the certificate of its authority with --cacert'
    : '';
}
