import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { z } from 'zod';

/** A request that Discord would refuse, with the HTTP status and JSON code that it would give. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const invalidBody = (problems: string[]): ApiError =>
  new ApiError(400, Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${problems.join('; ')}`);

export const unknownMessage = (): ApiError => new ApiError(404, Code.UnknownMessage, 'Unknown Message');

export const describeIssues = ({ issues }: z.ZodError): string[] =>
  issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidBody(describeIssues(result.error));
  return result.data;
}
