import { byId, element, openDialog } from './dom.js';
import { dropdown } from './dropdown.js';
import { ask } from './server.js';
import { text } from './texts.js';

const PARAGRAPH = 2;

/** What was typed into forms that Escape closed, so that the same form opens with it again. */
const drafts = new Map();

function selectField(component) {
  let picked;
  const box = dropdown(component, (values) => {
    picked = values;
  });
  return { node: box, read: () => picked };
}

function textField({ custom_id, style, value, placeholder, max_length: maxLength }, draft) {
  const input = element(style === PARAGRAPH ? 'textarea' : 'input', {
    value: draft.get(custom_id) ?? value,
    placeholder,
    maxLength,
    oninput: () => draft.set(custom_id, input.value),
  });
  return { node: input, read: () => [input.value] };
}

/** `messageId` is the message whose button or dropdown opened the modal, if one did. */
export function openModal(modal, messageId) {
  const draftKey = JSON.stringify([byId('member').value, modal]);
  const draft = drafts.get(draftKey) ?? new Map();
  drafts.set(draftKey, draft);

  const readers = new Map();
  const parts = modal.components.map(({ label, description, component }) => {
    const field = component.options ? selectField : textField;
    const { node, read } = field(component, draft);
    readers.set(component.custom_id, read);
    const name = element(component.required === false ? 'b' : 'b.required', {}, label);
    return element('label', {}, name, description && element('small.muted', {}, description), node);
  });
  const problem = element('p.problem', { role: 'alert' });
  const cancel = element('button.button', { type: 'button', onclick: finish }, text('cancel'));
  const submit = element('button.button.style-1', { type: 'submit' }, text('submit'));

  function finish() {
    drafts.delete(draftKey);
    dialog.close();
  }

  async function onsubmit(event) {
    event.preventDefault();
    problem.textContent = '';
    submit.disabled = true;
    try {
      const fields = [...readers].map(([id, read]) => [id, read()]);
      await ask({ type: 'submit', modal, messageId, fields: Object.fromEntries(fields) });
      finish();
    } catch (error) {
      problem.textContent = error.message;
      submit.disabled = false;
      submit.focus();
    }
  }

  const actions = element('div.actions', {}, cancel, submit);
  const form = element('form', { onsubmit }, element('h2', {}, modal.title), parts, problem, actions);
  const dialog = openDialog('modal', modal.title, form);
}
