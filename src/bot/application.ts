import type { REST } from '@discordjs/rest';
import { ApplicationIntegrationType, Routes } from 'discord-api-types/v10';
import pTimeout from 'p-timeout';
import { z } from 'zod';
import { StartupError } from '../lib/startup-error.js';
import { hasStatus } from './transport.js';

/** The clients would try an unreachable Discord for minutes, or for ever. */
const START_WITHIN_SECONDS = 30;

export const BAD_TOKEN = 'Discord refused DISCORD_TOKEN: copy a new one from the Bot page of the Developer Portal.';

export const explainFailure = (error: unknown, what = 'Could not start on Discord'): StartupError =>
  hasStatus(error, 401) ? new StartupError(BAD_TOKEN) : StartupError.because(what, error);

export const withinStartDeadline = <Result>(step: Promise<Result>): Promise<Result> =>
  pTimeout(step, {
    milliseconds: START_WITHIN_SECONDS * 1000,
    message: `no answer within ${START_WITHIN_SECONDS} seconds`,
  });

/** The bot's application, as the Developer Portal has it. */
const applicationSchema = z.object({
  id: z.string(),
  name: z.string().default(''),
  /** Checks the signatures at an endpoint. */
  verify_key: z.string().default(''),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});
export type Application = z.infer<typeof applicationSchema>;

export const fetchApplication = async (rest: REST): Promise<Application> =>
  applicationSchema.parse(await withinStartDeadline(rest.get(Routes.currentApplication())));

export const allowsUserInstall = ({ integration_types_config: installs }: Application): boolean =>
  !installs || ApplicationIntegrationType.UserInstall in installs;

/** What the operator should change in the Developer Portal. None stops the start: a URL can be set only while it answers. */
export function settingsAdvice(application: Application, isEndpoint: boolean): string[] {
  const mismatch = isEndpoint
    ? 'The application has no Interactions Endpoint URL, so Discord sends nothing to INTERACTIONS_PORT: set it under General Information in the Developer Portal.'
    : 'The application has an Interactions Endpoint URL, so Discord sends nothing over the gateway: set INTERACTIONS_PORT, or clear the URL under General Information in the Developer Portal.';
  return [
    isEndpoint !== Boolean(application.interactions_endpoint_url) && mismatch,
    !allowsUserInstall(application) &&
      'User Install is off, so the commands work only where the bot has been added: switch it on under Installation in the Developer Portal, and start again.',
  ].filter((advice) => advice !== false);
}
