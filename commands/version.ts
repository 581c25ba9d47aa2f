import { z } from 'zod';
import { findServerVersion, findVersion, knownVersions } from '../src/book-loader/open-game.js';
import { replyPrivately } from '../src/bot/answer.js';
import { namesLike } from '../src/bot/choices.js';
import { slashCommand } from '../src/bot/command.js';
import { type Suggest, textOption } from '../src/bot/options.js';
import { requireSettings } from '../src/store/outage.js';
import { minecraftSection } from '../src/store/sections.js';
import { updateSettings } from '../src/store/settings.js';
import { noticeView } from '../src/views/notice.js';
import { quote } from '../src/views/text.js';

const AUTO = 'auto';

const suggest: Suggest = async (typed, context) => namesLike([AUTO, ...(await knownVersions(context))], typed);

/** A member's own version, which comes before the server's. `/settings` is hidden from members who are no managers. */
export const version = slashCommand({
  name: 'version',
  description: 'version.description',
  example: 'version:bedrock',
  options: z.object({ version: textOption('version.option.version', { maxLength: 40, suggest }).optional() }),

  async run(options, context) {
    const { t, store, userId } = context;
    const typed = options.version?.trim();
    let own = requireSettings(context).user(minecraftSection).version;
    if (typed) {
      own = typed.toLowerCase() === AUTO ? undefined : (await findVersion(context, typed)).name;
      await updateSettings(store, userId, minecraftSection, (stored) => ({ ...stored, version: own }));
    }
    const name = quote(own ?? (await findServerVersion(context)).name);
    return replyPrivately(noticeView(t(own ? 'version.own' : 'version.auto', { version: name })));
  },
});
