// Reads the environment variables. A bad one throws an error that names it, and the cause.
import { readFileSync } from 'node:fs';
import { BlockList, isIP } from 'node:net';
import { join } from 'node:path';
import { timeZoneParser } from '../../lib/engine/dates.js';

const MAX_PORT = 65_535;
const HOST_NAME = /^[a-z\d_-]+(\.[a-z\d_-]+)*$/;
const NO_PROXY = /^(none|false|off|no|0)$/i;
const LOOPBACK = ['127.0.0.0/8', '::1'];
const NAMED_RANGES = new Map([
  ['loopback', LOOPBACK],
  ['localhost', LOOPBACK],
  ['private', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

/** Docker's env files keep the quotes that a shell would remove. */
const unquoted = (text) =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();
const itemsOf = (text) =>
  text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
const bareAddress = (text) => text.replace(/\/$/, '').replace(/^\[(.*)\]$/, '$1');
const familyOf = (address) => `ipv${isIP(address)}`;

function readHost(text) {
  const host = bareAddress(text.toLowerCase());
  // A name's last part is never a number, so this is a mistyped address.
  const isName = HOST_NAME.test(host) && !/^[\d.]+$/.test(host);
  if (isIP(host) || isName) return host;
  throw new Error('it takes one address or host name, such as 127.0.0.1, with no http:// and no port');
}

function readPort(text) {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new Error(`it takes a whole number from 0 to ${MAX_PORT}`);
}

function readRange(range) {
  const [, address = '', prefix] = bareAddress(range).match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
  const bits = isIP(address) === 4 ? 32 : 128;
  if (isIP(address) && Number(prefix ?? bits) <= bits)
    return [address, Number(prefix ?? bits), familyOf(address)];
  throw new Error(
    `"${range}" is not a proxy's IP address, a range such as 10.0.0.0/8, loopback or private; without a proxy, write none alone`,
  );
}

/** Gives a function that tells whether an address is a trusted proxy's. */
export function readProxies(text) {
  const proxies = new BlockList();
  const ranges = NO_PROXY.test(text) ? [] : itemsOf(text).flatMap((item) => NAMED_RANGES.get(item) ?? item);
  for (const range of ranges) proxies.addSubnet(...readRange(range));
  return (address) => isIP(address) > 0 && proxies.check(address, familyOf(address));
}

/** A browser sends only its page's origin, so a path is dropped. */
function readOrigin(text) {
  if (text === '*') return text;
  if (!/^https?:\/\//.test(text)) throw new Error(`"${text}" must begin with https:// or http://`);
  if (!URL.canParse(text)) throw new Error(`"${text}" is not an address such as https://example.com`);
  const { origin } = new URL(text);
  if (origin.includes('*')) throw new Error(`"${text}" has a wildcard, so list each origin in full`);
  return origin;
}

function readTimeZone(text) {
  const zone = timeZoneParser.read(text.toLowerCase().replace(/\/$/, ''));
  // On a page, `local` is each visitor's own zone, and a list needs one date for all.
  if (zone && zone !== 'local') return zone;
  throw new Error('it takes one IANA name for all players, such as Europe/Berlin or UTC');
}

function readJsonFile(file) {
  try {
    // Some editors on Windows begin a file with a byte order mark, which trim() removes.
    return JSON.parse(readFileSync(file, 'utf8').trim());
  } catch (cause) {
    throw new Error(`it must name a JSON file: ${cause.message}`, { cause });
  }
}

/** An empty variable counts as unset. What is undefined here has its default in `createServer`. */
export function readSettings(env) {
  function read(name, reader) {
    const text = unquoted(env[name] ?? '');
    try {
      return text ? reader(text) : undefined;
    } catch (cause) {
      throw new Error(`${name} cannot be "${text}": ${cause.message}`, { cause });
    }
  }
  return {
    host: read('HOST', readHost) ?? '127.0.0.1',
    port: read('PORT', readPort) ?? 8048,
    database: read('DATABASE', String) ?? join(import.meta.dirname, 'scores.sqlite'),
    contests: read('CONTESTS', readJsonFile),
    timeZone: read('TIME_ZONE', readTimeZone),
    origins: read('ORIGINS', (text) => itemsOf(text).map(readOrigin)),
    isProxy: read('TRUST_PROXY', readProxies),
  };
}
