import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { readSettings } from '../../integrations/leaderboard/settings.mjs';

for (const [name, key, texts, expected] of [
  ['HOST', 'host', [undefined, '', ' ', ' 127.0.0.1/', '"127.0.0.1"'], '127.0.0.1'],
  ['HOST', 'host', ['LocalHost'], 'localhost'],
  ['HOST', 'host', ['::', '[::]'], '::'],
  ['PORT', 'port', [undefined, '', ' 8048\r'], 8048],
  [
    'TIME_ZONE',
    'timeZone',
    ['America/New_York', ' america / new york ', "'AMERICA/NEW_YORK/'"],
    'America/New_York',
  ],
  ['TIME_ZONE', 'timeZone', ['utc'], 'UTC'],
  ['ORIGINS', 'origins', ['*'], ['*']],
  ['ORIGINS', 'origins', ['https://Bücher.example'], ['https://xn--bcher-kva.example']],
  [
    'ORIGINS',
    'origins',
    [
      'https://a.example,http://localhost:3000',
      ' HTTPS://A.example/ , http://localhost:3000/, ',
      '"https://a.example:443/games/2048?page=1 http://localhost:3000"',
      'https://a.example;\nhttp://localhost:3000',
    ],
    ['https://a.example', 'http://localhost:3000'],
  ],
]) {
  it(`reads ${name} as ${expected}, however it is typed`, () => {
    for (const text of texts) assert.deepEqual(readSettings({ [name]: text })[key], expected, text);
  });
}

for (const [name, texts, cause] of [
  [
    'HOST',
    ['http://localhost', 'localhost:8048', '127.0.0.1, ::1', '127.0.0.256'],
    /one address or host name/,
  ],
  ['PORT', ['http', '-1', '65536', '80.5'], /whole number/],
  ['TIME_ZONE', ['Berlin', '+01:00', 'Local', 'UTC, Europe/Berlin'], /one IANA name/],
  ['ORIGINS', ['b.example', 'https://a.example b.example'], /"b.example" must begin with https/],
  ['ORIGINS', ['localhost:3000', 'ftp://a.example', 'null'], /must begin with https/],
  ['ORIGINS', ['https://', 'https://a.example:port'], /not an address/],
  ['ORIGINS', ['https://*.a.example'], /wildcard/],
  [
    'TRUST_PROXY',
    ['true', '1', 'nginx', '10.0.0.0/33', '10.0.0.1:80', '/8', 'none, loopback'],
    /not a proxy's IP address/,
  ],
]) {
  it(`refuses ${name} as ${texts.join(' or ')}, and names the cause`, () => {
    const message = new RegExp(`^${name} cannot be ".*": .*${cause.source}`);
    for (const text of texts) assert.throws(() => readSettings({ [name]: text }), { message }, text);
  });
}

async function open(test, env) {
  const server = await createServer({ ...readSettings(env), database: ':memory:', readsPerMinute: 1 });
  test.after(() => server.close());
  return server;
}

/** Whether two requests with these X-Forwarded-For headers count as two visitors. They use no network. */
async function areApart(test, TRUST_PROXY, remoteAddress, forwarded = ['192.0.2.1', '192.0.2.2']) {
  const server = await open(test, { TRUST_PROXY });
  const read = (header) =>
    server.inject({ url: '/api/scores', remoteAddress, headers: { 'x-forwarded-for': header } });
  await read(forwarded[0]);
  return (await read(forwarded[1])).statusCode === 200;
}

for (const [setting, trusted, others] of [
  [undefined, ['127.0.0.1', '::1', '::ffff:127.0.0.1'], ['10.0.0.1', '2001:db8::1']],
  [' None ', [], ['127.0.0.1']],
  ['false', [], ['127.0.0.1']],
  ['Private', ['172.17.0.1', 'fd00::1'], ['127.0.0.1', '172.32.0.1']],
  ['Localhost, 10.1.0.0/16 [2001:DB8::1],', ['127.0.0.1', '::ffff:10.1.2.3', '2001:db8::1'], ['10.2.0.1']],
]) {
  it(`believes only the proxies that TRUST_PROXY=${setting ?? ''} names`, async (test) => {
    for (const address of [...trusted, ...others])
      assert.equal(await areApart(test, setting, address), trusted.includes(address), address);
  });
}

it("takes only the last address of X-Forwarded-For, even if it could be a proxy's", async (test) => {
  const apart = (...headers) => areApart(test, undefined, '127.0.0.1', headers);
  assert.equal(await apart('192.0.2.1, 127.0.0.5', '192.0.2.2, 127.0.0.5'), false);
  assert.equal(await apart('192.0.2.1, 127.0.0.5', '192.0.2.1, 127.0.0.6'), true);
});

it('lets no other origin read it by default, and any with *', async (test) => {
  for (const ORIGINS of [undefined, '*']) {
    const server = await open(test, { ORIGINS });
    const { headers } = await server.inject({ url: '/api/scores', headers: { origin: 'https://a.example' } });
    assert.equal(headers['access-control-allow-origin'], ORIGINS);
  }
});
