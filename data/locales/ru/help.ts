import type { help as english } from '../en/help.js';

export const help: Record<keyof typeof english, string> = {
  'help.description': 'Список команд с примерами',
  'help.title': 'Что умеет Quartermaster',
  'help.messageCommand': 'Долгое нажатие или правый клик по сообщению, затем «Приложения»',
  'help.privacy': 'Я храню ваши планы и то, что вы сохраняете, а чат не читаю. /forget стирает всё.',
  'help.topic.minecraft': '⛏️ Minecraft: что добыть',
  'help.topic.xterium': '🌙 Xterium: луны, бои, бонусы',
  'help.topic.settings': '⚙️ Настройки и ваши данные',
  'help.onMessage': 'Для сообщения: {names}',
  'help.hideGame': 'Здесь играют в одну игру? Скройте команды другой: Настройки сервера → Интеграция.',
  'help.managersOnly': '🔒 Нужно право «Управлять сервером»',
  'help.pick': 'Подробнее о команде…',
  'help.back': 'Все команды',
};
