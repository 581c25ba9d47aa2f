// Why Discord would refuse a body, one line for each fault. Builders are read as they would be sent.
import { describeIssues } from '../../src/playground/discord/api-error.js';
import { autocompleteBody, commandsBody } from '../../src/playground/discord/limits/commands.js';
import { MAX_FILES, messageBody } from '../../src/playground/discord/limits/message.js';
import { modalBody } from '../../src/playground/discord/limits/modal.js';

function problemsOf(schema, body): string[] {
  const { error } = schema.safeParse(JSON.parse(JSON.stringify(body)));
  return error ? describeIssues(error) : [];
}

export const commandProblems = (commands) => problemsOf(commandsBody, commands);
export const choiceProblems = (choices) => problemsOf(autocompleteBody, { choices });
export const modalProblems = (modal) => problemsOf(modalBody, modal);

export function messageProblems({ files = [], ...message }) {
  const whole = messageBody.superRefine(({ content, embeds, components }, context) => {
    if (![content, embeds, components, files].some((part) => part?.length)) context.addIssue('the message is empty');
    if (files.length > MAX_FILES) context.addIssue(`over ${MAX_FILES} files`);
  });
  return problemsOf(whole, message);
}
