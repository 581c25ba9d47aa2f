import { z } from 'zod';
import { type Answer, replyPrivately } from '../../src/bot/answer.js';
import { namesLike } from '../../src/bot/choices.js';
import { subcommand } from '../../src/bot/command.js';
import { type Context, requireGuild } from '../../src/bot/context.js';
import { type Suggest, textOption, userOption } from '../../src/bot/options.js';
import { listMemberIds, removeMember } from '../../src/store/bonuses.js';
import { plainText } from '../../src/text/plain-text.js';
import { memberName } from '../../src/views/alliance/warnings.js';
import { noticeView } from '../../src/views/notice.js';
import { namedMember, nameIn } from '../../src/xterium/bonus/members.js';

const suggestNames: Suggest = async (typed, context) => {
  const ids = await listMemberIds(context.store, requireGuild(context));
  const names = ids.flatMap((id) => nameIn(id) ?? []);
  return namesLike(names, typed);
};

async function removeById(id: string, context: Context): Promise<Answer> {
  const wasSaved = await removeMember(context.store, requireGuild(context), id);
  const text = context.t(wasSaved ? 'alliance.removed' : 'alliance.notSaved', { member: memberName(id) });
  return replyPrivately(noticeView(text));
}

export const remove = subcommand({
  name: 'remove',
  description: 'alliance.remove.description',
  example: 'member:@Member',
  managersOnly: true,
  options: z.object({ member: userOption('alliance.option.member') }),
  run: ({ member }, context) => removeById(member, context),
});

export const removeName = subcommand({
  name: 'remove-name',
  description: 'alliance.removeName.description',
  example: 'name:North',
  managersOnly: true,
  options: z.object({ name: textOption('alliance.option.name', { suggest: suggestNames }) }),
  run: ({ name }, context) => removeById(namedMember(plainText(name)), context),
});
