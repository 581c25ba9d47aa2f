import { Client, Events, GatewayCloseCodes, GatewayDispatchEvents, Options, Status } from 'discord.js';
import { StartupError } from '../lib/startup-error.js';
import { BAD_TOKEN, explainFailure, withinStartDeadline } from './application.js';
import { parseRequest } from './request.js';
import type { Connection, Listener, Receiver } from './transport.js';

function explainClose(code: number): StartupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new StartupError(BAD_TOKEN);
  if (code === GatewayCloseCodes.ShardingRequired || code === GatewayCloseCodes.InvalidShard) {
    return new StartupError('Discord wants more shards: start again, with a higher SHARD_TOTAL if it is set.');
  }
  return new StartupError(`Discord closed the connection for good, with code ${code} (${GatewayCloseCodes[code]}).`);
}

/** Takes interactions from Discord's gateway. Resolves with the first shard: the others take five seconds each. */
export async function listenToGateway(
  { token, apiUrl, shards }: Connection,
  { handle, viaCallback, log }: Receiver,
): Promise<Listener> {
  const client = new Client({
    // Interactions need no intent.
    intents: [],
    ...(shards ? { shards: shards.ids, shardCount: shards.total } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    rest: apiUrl ? { api: apiUrl } : {},
  });
  let hasShard = false;

  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.ShardReady, (shard) => log.info({ shard }, 'A shard is up'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'Resumed after a lost connection'));
  client.on(Events.ShardError, (error, shard) => {
    // During start-up, the failure is told in one sentence instead.
    if (hasShard) log.warn({ err: error, shard }, 'The gateway connection failed');
  });
  // The raw event comes at once. The client would hold its own `interactionCreate` back until every shard is ready.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: unknown) => {
    try {
      const request = parseRequest(payload);
      void handle(request, viaCallback(request));
    } catch (error) {
      log.error({ err: error }, 'An interaction could not be read');
    }
  });

  // When discord.js gives up on a shard, it leaves the process running and deaf.
  const failed = new Promise<StartupError>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code)));
    client.login(token).catch((error: unknown) => resolve(explainFailure(error)));
  });
  const ready = new Promise((resolve, reject) => {
    client.once(Events.ShardReady, resolve);
    failed.then(reject);
  });
  await withinStartDeadline(ready).catch((error: unknown) => client.destroy().then(() => Promise.reject(error)));
  hasShard = true;

  return {
    failed,
    isUp: () => client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready),
    stop: () => client.destroy(),
  };
}
