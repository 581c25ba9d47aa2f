import type { common as english } from '../en/common.js';

export const common: Record<keyof typeof english, string> = {
  'error.unexpected':
    'У меня что-то пошло не так. Изменение могло сохраниться, поэтому проверьте это, прежде чем повторять.',
  'error.database': 'База данных недоступна: ничего не прочитано и не сохранено. Повторите через минуту.',
  'error.option': 'Значение «{value}» не подходит для **{option}**.',
  'error.unknownCommand': 'Такой команды у меня нет. Список команд: `/help`.',
  'error.staleControl': 'Эта кнопка или меню больше не работает. Запустите команду заново.',
  'error.serverOnly': 'Это работает только на сервере.',
  'error.managerOnly': 'Для этого нужно право «Управлять сервером».',
  'error.fileTooLarge': 'Файл «{name}» больше {mebibytes, number} МиБ — такие я не читаю.',
  'error.download': 'Не удалось скачать «{name}» из Discord. Загрузите файл ещё раз.',
  'error.slowDown': 'Слишком много запросов сразу. Подождите минуту.',

  'warning.noSettings': 'База данных недоступна, поэтому взяты настройки по умолчанию, а не сохранённые.',
  'warning.noDraft': 'База данных недоступна, поэтому введённое не сохранилось.',

  'form.edit': 'Исправить',
  'option.private': 'Показать ответ только вам',
  'settings.description': 'Посмотреть и изменить настройки сервера',

  'language.description': 'Выбрать язык моих ответов',
  'language.option.language': 'На каком языке отвечать',
  'language.option.server': 'Задать для всего сервера (нужно право «Управлять сервером»)',
  'language.name.auto': 'Автоматически',
  'language.name.en': 'English',
  'language.name.id': 'Bahasa Indonesia',
  'language.name.ms': 'Bahasa Melayu',
  'language.name.ru': 'Русский',
  'language.set.own': 'Язык моих ответов вам: **{name}**.',
  'language.set.server': 'Язык сервера: **{name}**. Личный выбор участника важнее.',
  'language.auto.own': 'Буду отвечать на языке сервера, а если он не задан — на языке вашего Discord.',
  'language.auto.server': 'Буду отвечать каждому на выбранном им языке, а если он не выбран — на языке его Discord.',
  'form.corrected': 'Готово: сообщение выше обновлено.',
  'card.page': 'Стр. {page, number}/{pages, number}',
  'card.more': '…и ещё {count, number}',
};
