import { byId, element } from './dom.js';
import { interact } from './interact.js';
import { ask } from './server.js';

const [line, file, attached, popup, list] = ['line', 'file', 'attached', 'popup', 'suggestions'].map(byId);
/** Counts requests for suggestions, so that a slow answer to an earlier keystroke is dropped. */
let asked = 0;

function closePopup() {
  asked += 1;
  popup.hidden = true;
  list.replaceChildren();
}

function setLine(text) {
  line.value = text;
  line.focus();
  refresh();
}

function drawSuggestion({ label, detail, line: next, wantsFile }) {
  function onclick() {
    setLine(next);
    if (wantsFile) file.click();
  }
  const lines = element('span.lines', {}, element('span', {}, label), detail && element('small', {}, detail));
  return element('button.option', { role: 'option', tabIndex: -1, onclick }, lines);
}

async function refresh() {
  if (!line.value.startsWith('/')) return closePopup();
  const request = ++asked;
  const failed = (error) => ({ heading: error.message, suggestions: [] });
  const { heading, suggestions } = await ask({ type: 'suggest', line: line.value }).catch(failed);
  if (request !== asked) return;
  byId('heading').textContent = heading;
  list.replaceChildren(...suggestions.map(drawSuggestion));
  popup.hidden = false;
}

function showAttached() {
  const [chosen] = file.files;
  attached.hidden = !chosen;
  attached.textContent = chosen ? `${chosen.name} ✕` : '';
}

function detach() {
  file.value = '';
  showAttached();
}

/** What was typed stays in the box if it is refused, to be corrected. */
async function send() {
  const [text, [chosen]] = [line.value, file.files];
  closePopup();
  line.value = '';
  const outcome = await interact({ type: 'send', line: text, file: chosen });
  if (outcome === 'problem') line.value ||= text;
  else detach();
}

function onKey(event) {
  const rows = [...list.children];
  const current = rows.find((row) => row.classList.contains('current'));
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && rows.length > 0) {
    const next = rows.at(current ? (rows.indexOf(current) + step) % rows.length : Math.min(step, 0));
    current?.classList.remove('current');
    next.classList.add('current');
    next.scrollIntoView({ block: 'nearest' });
  } else if (event.key === 'Tab' && !event.shiftKey && rows.length > 0) (current ?? rows[0]).click();
  else if (event.key === 'Enter' && current) current.click();
  else if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) send();
  else if (event.key === 'Escape') closePopup();
  else return;
  event.preventDefault();
}

export function startComposer() {
  line.addEventListener('input', refresh);
  line.addEventListener('keydown', onKey);
  file.addEventListener('change', showAttached);
  attached.addEventListener('click', detach);
  byId('attach').addEventListener('click', () => file.click());
  document.querySelector('main').addEventListener('click', closePopup);
  byId('composer').addEventListener('submit', (event) => {
    event.preventDefault();
    send();
  });
}
