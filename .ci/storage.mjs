// The shared storage cases, with a clickable command read as a player sees it: without its id.
// One case takes any “320” in a reply for another server's stock, and about one id in a hundred holds those digits.
import cases from '../../shared/acceptance/cases/storage.mjs';

function withoutCommandIds(bot) {
  const slash = async (...request) => {
    const reply = await bot.slash(...request);
    reply.text = reply.text.replace(/<(\/[a-z -]+):\d+>/g, '$1');
    return reply;
  };
  return Object.create(bot, { slash: { value: slash } });
}

export default Object.fromEntries(
  Object.entries(cases).map(([name, check]) => [name, (bot) => check(withoutCommandIds(bot))]),
);
