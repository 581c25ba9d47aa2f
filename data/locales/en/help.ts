export const help = {
  'help.description': 'List the commands, each with an example',
  'help.title': 'What Quartermaster can do',
  'help.messageCommand': 'Hold or right-click a message, then Apps',
  'help.privacy': 'Privacy: I keep your plans and what you save, and never read your chat. /forget erases it all.',
  'help.topic.minecraft': '⛏️ Minecraft: what to gather',
  'help.topic.xterium': '🌙 Xterium: moons, battles, bonuses',
  'help.topic.settings': '⚙️ Settings and your data',
  'help.onMessage': 'On a message: {names}',
  'help.hideGame': 'Play only one game here? Hide the other’s commands under Server Settings → Integrations.',
  'help.managersOnly': '🔒 Needs Manage Server',
  'help.pick': 'More about a command…',
  'help.back': 'All commands',
} as const;
