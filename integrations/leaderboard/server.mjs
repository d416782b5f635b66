// The HTTP side: two routes, their limits, and the site's files.
import rateLimit from '@fastify/rate-limit';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import { checkGame, dateAt, readName, Refusal } from './check.mjs';
import { openScores } from './scores.mjs';

const MAX_BODY_BYTES = 2048;

function refuse(error, request, reply) {
  const { statusCode = 500, reason = 'bad-request', message } = error;
  if (statusCode === 413) {
    return reply
      .code(413)
      .send({ error: 'too-large', message: `An entry holds up to ${MAX_BODY_BYTES} bytes.` });
  }
  if (statusCode < 500) return reply.code(statusCode).send({ error: reason, message });
  console.error(error);
  return reply.code(500).send({ error: 'server-error', message: 'The leaderboard failed. Try again later.' });
}

export async function createServer({ database, site, requestsPerMinute = 30, now = Date.now }) {
  const scores = openScores(database);
  const server = Fastify({ bodyLimit: MAX_BODY_BYTES, requestTimeout: 10_000, forceCloseConnections: true });
  server.addHook('onClose', async () => scores.close());
  server.setErrorHandler(refuse);

  if (site) await server.register(staticFiles, { root: site });
  await server.register(rateLimit, {
    global: false,
    errorResponseBuilder: (request, { after }) =>
      new Refusal('too-many-requests', `There were too many requests. Try again in ${after}.`, 429),
  });
  const limited = { config: { rateLimit: { max: requestsPerMinute, timeWindow: 60_000 } } };

  // The list leaves out the codes, since they would give the moves away.
  server.get('/api/scores', limited, async () => {
    const date = dateAt(now());
    return { date, entries: scores.list(date) };
  });

  server.post('/api/scores', limited, async ({ body }) => {
    if (typeof body?.code !== 'string' || !Number.isInteger(body.score)) {
      throw new Refusal('bad-request', 'Send JSON with a name, a code and the score as a number.', 400);
    }
    const time = now();
    const date = dateAt(time);
    const entry = { ...readName(body.name), score: checkGame(body, date), code: body.code, date, time };
    return { date, ...scores.add(entry) };
  });

  return server;
}
