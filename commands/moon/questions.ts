import { z } from 'zod';
import { type Answer, reply, replyPrivately } from '../../src/bot/answer.js';
import type { Context } from '../../src/bot/context.js';
import { onButton } from '../../src/bot/route.js';
import type { Card } from '../../src/views/card.js';
import { customId } from '../../src/views/custom-id.js';
import { questionView } from '../../src/views/moon/question.js';
import { questionIn } from '../../src/xterium/question.js';
import { inputAt, keyFor, type Options } from './pages.js';

/** A command that answers with `cardOf`, or asks in private. Each button of a question carries the input as it reads it. */
export function withQuestions<Input extends Options>(
  name: string,
  schema: z.ZodType<Input>,
  cardOf: (input: Input, context: Context) => Card | Promise<Card>,
) {
  /** Whether the answer is private, and the key of the input. */
  const readingId = customId(`${name}.reading`, z.tuple([z.stringbool(), z.string()]));

  async function ask(error: unknown, input: Input, isPrivate: boolean, context: Context): Promise<Answer> {
    const question = questionIn(error, input);
    const keys = await Promise.all(question.choices.map(({ changes }) => keyFor({ ...input, ...changes }, context)));
    const ids = keys.map((key) => key && readingId.make(isPrivate, key));
    return replyPrivately(questionView(context.t, question, ids));
  }

  async function answer(input: Input, isPrivate: boolean, context: Context): Promise<Answer> {
    try {
      return reply(await cardOf(input, context), isPrivate);
    } catch (error) {
      return ask(error, input, isPrivate, context);
    }
  }

  const pickReading = onButton(readingId, async ([isPrivate, key], context) =>
    answer(await inputAt(key, schema, context), isPrivate, context),
  );
  return { answer, ask, pickReading };
}
