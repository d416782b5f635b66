// The HTTP side: two routes, their limits, and the site's files.
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import Fastify, { errorCodes } from 'fastify';
import { checkGame, readName, readToken, Refusal } from './check.mjs';
import { CONTESTS, readContests } from './contests.mjs';
import { openDatesAt, readDate } from './dates.mjs';
import { openScores } from './scores.mjs';
import { readProxies } from './settings.mjs';

const PREFLIGHT_CACHE_SECONDS = 3600;

const bodyLimitOf = (request) => request.contest?.maxBodyBytes ?? request.server.initialConfig.bodyLimit;

function refuse(error, request, reply) {
  const { statusCode = 500, reason = 'bad-request', message } = error;
  if (statusCode === 413) {
    return reply
      .code(413)
      .send({ error: 'too-large', message: `An entry holds up to ${bodyLimitOf(request)} bytes.` });
  }
  if (statusCode < 500) return reply.code(statusCode).send({ error: reason, message });
  console.error(error);
  return reply.code(500).send({ error: 'server-error', message: 'The leaderboard failed. Try again later.' });
}

function findContest(contests, name = contests.keys().next().value) {
  if (contests.has(name)) return contests.get(name);
  const names = [...contests.keys()].join(', ');
  throw new Refusal('unknown-contest', `There is no such contest. This leaderboard has: ${names}.`, 404);
}

/** Fastify has one limit for a route, which must be the largest. This holds each contest to its own. */
function limitJsonByContest(server) {
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (Buffer.byteLength(body) > bodyLimitOf(request)) done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    else parseJson(request, body, done);
  });
}

export async function createServer({
  database,
  site,
  contests: setting = CONTESTS,
  timeZone = 'UTC',
  origins = [],
  isProxy = readProxies('loopback'),
  // An office or a mobile network puts many readers behind one address, and a list is cheap to read.
  readsPerMinute = 3000,
  sendsPerMinute = 30,
  requestTimeout = 10_000,
  now = Date.now,
}) {
  const contests = readContests(setting);
  const scores = openScores(database);
  const bodyLimit = Math.max(...[...contests.values()].map(({ maxBodyBytes }) => maxBodyBytes));
  // Left to itself, Node waits a minute for the headers, and looks for stalled requests only twice a minute.
  const http = { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: 250 };
  // The proxy writes the last address of X-Forwarded-For. The visitor can write any before it.
  const trustProxy = (address, hop) => hop === 0 && isProxy(address);
  const server = Fastify({ bodyLimit, requestTimeout, http, trustProxy, forceCloseConnections: true });
  server.addHook('onClose', async () => scores.close());
  server.setErrorHandler(refuse);
  server.decorateRequest('contest', null);
  limitJsonByContest(server);

  // This comes before the limits, so that a page on another origin can read their refusals too.
  await server.register(cors, {
    origin: origins,
    exposedHeaders: 'retry-after',
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  if (site) await server.register(staticFiles, { root: site });
  await server.register(rateLimit, {
    global: false,
    errorResponseBuilder: (request, { after }) =>
      new Refusal('too-many-requests', `There were too many requests. Wait ${after}, and try again.`, 429),
  });
  const limitedTo = (max) => ({
    config: { rateLimit: { max, timeWindow: 60_000 } },
    // This runs after the request is counted, and before its body is read.
    async preParsing(request) {
      request.contest = findContest(contests, request.query.contest);
    },
  });

  // The list leaves out the codes, since they would give the moves away.
  server.get('/api/scores', limitedTo(readsPerMinute), async ({ contest, query }, reply) => {
    const { today, oldestOpen } = openDatesAt(now(), timeZone);
    const date = readDate(query.date ?? today);
    // A cache on the way would hide the entry that a player has just sent.
    reply.header('cache-control', 'no-cache');
    return { date, closed: date < oldestOpen, entries: scores.list(date, contest.name) };
  });

  server.post('/api/scores', limitedTo(sendsPerMinute), async ({ contest, body }) => {
    if (typeof body?.code !== 'string' || !Number.isInteger(body.score)) {
      throw new Refusal(
        'bad-request',
        'Send JSON with a name, a token, a code and the score as a number.',
        400,
      );
    }
    const time = now();
    const entry = {
      ...readName(body.name),
      owner: readToken(body.token),
      ...checkGame(body, openDatesAt(time, timeZone), contest),
      code: body.code,
      time,
    };
    return { date: entry.date, ...scores.add(entry, contest.name) };
  });

  return server;
}
