import { startComposer } from './composer.js';
import { byId, element } from './dom.js';
import { restoreFocus } from './focus.js';
import { interact } from './interact.js';
import { drawMessage } from './message.js';
import { ask } from './server.js';
import { language, text, useTexts } from './texts.js';

const [log, member, locale, problem] = ['messages', 'member', 'locale', 'problem'].map(byId);
const messages = new Map();
let apps = [];
/** Counts requests for texts, so that a slow answer for an earlier member or locale is dropped. */
let asked = 0;

function afterDrawing() {
  for (const message of log.querySelectorAll('[data-only-for]')) {
    message.hidden = message.dataset.onlyFor !== member.value;
  }
  restoreFocus();
}

function drawAll() {
  log.replaceChildren(...Array.from(messages.values(), (message) => drawMessage(message, apps)));
  afterDrawing();
}

/** The page speaks the language that the bot would answer this member in, which `/language` can change. */
async function followLanguage() {
  const request = ++asked;
  const texts = await ask({ type: 'texts' }).catch(() => undefined);
  if (!texts || request !== asked || texts.language === language()) return;
  useTexts(texts);
  drawAll();
}

/** A choice lasts as long as the tab, so two tabs can be two members. */
function fillSwitch(select, options, usual) {
  select.append(...options);
  select.value = sessionStorage.getItem(select.id) ?? usual;
  select.value ||= usual;
  select.addEventListener('change', () => {
    sessionStorage.setItem(select.id, select.value);
    if (events.readyState === EventSource.OPEN) problem.textContent = '';
    drawAll();
    followLanguage();
  });
}

function setUp({ members, locales, texts }) {
  const memberOption = ({ id, username }) => new Option(username, id);
  const localeOption = (code) => new Option(new Intl.DisplayNames(code, { type: 'language' }).of(code), code);
  fillSwitch(member, members.map(memberOption), members[0].id);
  fillSwitch(locale, locales.map(localeOption), 'en-US');
  useTexts(texts);
}

const handlers = {
  state(state) {
    if (member.length === 0) setUp(state);
    const example = (line) => element('button.mention', { onclick: () => interact({ type: 'send', line }) }, line);
    byId('examples').replaceChildren(...state.examples.map(example));
    byId('demos').hidden = !state.hasDemo;
    apps = state.apps;
    messages.clear();
    for (const message of state.messages) messages.set(message.id, message);
    drawAll();
    problem.textContent = '';
    followLanguage();
  },
  saved(message) {
    messages.set(message.id, message);
    const drawn = drawMessage(message, apps);
    const old = byId(drawn.id);
    if (old) old.replaceWith(drawn);
    else {
      log.append(drawn);
      document.querySelector('main').scrollTo(0, 0);
    }
    afterDrawing();
    if (message.command) followLanguage();
  },
  removed(id) {
    messages.delete(id);
    byId(`message-${id}`)?.remove();
    restoreFocus();
  },
};

const events = new EventSource('/channel');
for (const [name, handle] of Object.entries(handlers)) {
  events.addEventListener(name, ({ data }) => handle(JSON.parse(data)));
}
events.addEventListener('error', () => {
  problem.textContent = text('offline');
});
for (const button of byId('demos').children) {
  button.addEventListener('click', () => interact({ type: 'demo', name: button.name }));
}
startComposer();
