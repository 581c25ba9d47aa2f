// Why Discord would refuse a body, one line for each fault. Builders are read as they would be sent.
import { describeIssues } from '../../src/playground/discord/api-error.js';
import { autocompleteBody, commandsBody } from '../../src/playground/discord/limits/commands.js';
import { fileProblems, isEmpty, messageBody } from '../../src/playground/discord/limits/message.js';
import { modalBody } from '../../src/playground/discord/limits/modal.js';

function problemsOf(schema, body): string[] {
  const { error } = schema.safeParse(JSON.parse(JSON.stringify(body)));
  return error ? describeIssues(error) : [];
}

export const commandProblems = (commands) => problemsOf(commandsBody, commands);
export const choiceProblems = (choices) => problemsOf(autocompleteBody, { choices });
export const modalProblems = (modal) => problemsOf(modalBody, modal);

export function messageProblems({ files = [], ...message }) {
  const names = files.map(({ name }) => name);
  const whole = messageBody.superRefine((body, context) => {
    if (isEmpty(body, names.length)) context.addIssue('the message is empty');
    for (const problem of fileProblems(names)) context.addIssue(problem);
  });
  return problemsOf(whole, message);
}
