// The HTTP side: two routes, their limits, and the site's files.
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import Fastify, { errorCodes } from 'fastify';
import { checkGame, dateAt, readName, readToken, Refusal } from './check.mjs';
import { CONTESTS, DEFAULT_CONTEST, readContests } from './contests.mjs';
import { openScores } from './scores.mjs';

function refuse(error, request, reply) {
  const { statusCode = 500, reason = 'bad-request', message } = error;
  if (statusCode === 413) {
    const { maxBodyBytes } = request.contest ?? DEFAULT_CONTEST;
    return reply
      .code(413)
      .send({ error: 'too-large', message: `An entry holds up to ${maxBodyBytes} bytes.` });
  }
  if (statusCode < 500) return reply.code(statusCode).send({ error: reason, message });
  console.error(error);
  return reply.code(500).send({ error: 'server-error', message: 'The leaderboard failed. Try again later.' });
}

function findContest(contests, name = DEFAULT_CONTEST.name) {
  if (contests.has(name)) return contests.get(name);
  const names = [...contests.keys()].join(', ');
  throw new Refusal('unknown-contest', `There is no such contest. This leaderboard has: ${names}.`, 404);
}

/** Fastify has one limit for a route, which must be the largest. This holds each contest to its own. */
function limitJsonByContest(server) {
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    const { maxBodyBytes } = request.contest ?? DEFAULT_CONTEST;
    if (Buffer.byteLength(body) > maxBodyBytes) done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    else parseJson(request, body, done);
  });
}

export async function createServer({
  database,
  site,
  contests: setting = CONTESTS,
  requestsPerMinute = 30,
  requestTimeout = 10_000,
  now = Date.now,
}) {
  const contests = readContests(setting);
  const scores = openScores(database);
  const bodyLimit = Math.max(...[...contests.values()].map(({ maxBodyBytes }) => maxBodyBytes));
  // Left to itself, Node waits a minute for the headers, and looks for stalled requests only twice a minute.
  const http = { requestTimeout, headersTimeout: requestTimeout, connectionsCheckingInterval: 250 };
  const server = Fastify({ bodyLimit, requestTimeout, http, forceCloseConnections: true });
  server.addHook('onClose', async () => scores.close());
  server.setErrorHandler(refuse);
  server.decorateRequest('contest', null);
  limitJsonByContest(server);

  if (site) await server.register(staticFiles, { root: site });
  await server.register(rateLimit, {
    global: false,
    errorResponseBuilder: (request, { after }) =>
      new Refusal('too-many-requests', `There were too many requests. Try again in ${after}.`, 429),
  });
  const route = {
    config: { rateLimit: { max: requestsPerMinute, timeWindow: 60_000 } },
    // This runs after the request is counted, and before its body is read.
    async preParsing(request) {
      request.contest = findContest(contests, request.query.contest);
    },
  };

  // The list leaves out the codes, since they would give the moves away.
  server.get('/api/scores', route, async ({ contest }) => {
    const date = dateAt(now());
    return { date, entries: scores.list(date, contest.name) };
  });

  server.post('/api/scores', route, async ({ contest, body }) => {
    if (typeof body?.code !== 'string' || !Number.isInteger(body.score)) {
      throw new Refusal('bad-request', 'Send JSON with a name, a code and the score as a number.', 400);
    }
    const time = now();
    const date = dateAt(time);
    const entry = {
      ...readName(body.name),
      owner: readToken(body.token),
      score: checkGame(body, date, contest),
      code: body.code,
      date,
      time,
    };
    return { date, ...scores.add(entry, contest.name) };
  });

  return server;
}
