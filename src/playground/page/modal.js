import { byId, element, openDialog } from './dom.js';
import { dropdown } from './dropdown.js';
import { ask } from './server.js';
import { text } from './texts.js';

const PARAGRAPH = 2;

/** What was entered in forms that Escape closed, so that the same form opens with it again. */
const drafts = new Map();

/** What is entered goes into `entered`. A field that is not sent keeps what the bot filled in. */
function drawField(component, entered) {
  const { custom_id, options, style, value, placeholder, max_length: maxLength } = component;
  if (options) {
    const picked = entered.get(custom_id);
    const shown = options.map((option) => ({ ...option, default: picked?.includes(option.value) ?? option.default }));
    return dropdown({ ...component, options: shown }, (values) => entered.set(custom_id, values));
  }
  return element(style === PARAGRAPH ? 'textarea' : 'input', {
    value: entered.get(custom_id)?.[0] ?? value,
    placeholder,
    maxLength,
    oninput: ({ target }) => entered.set(custom_id, [target.value]),
  });
}

/** `messageId` is the message whose button or dropdown opened the modal, if one did. */
export function openModal(modal, messageId) {
  const draftKey = JSON.stringify([byId('member').value, modal]);
  const draft = drafts.get(draftKey) ?? new Map();
  drafts.set(draftKey, draft);

  const parts = modal.components.map(({ label, description, component }) => {
    const name = element(component.required ? 'b.required' : 'b', {}, label);
    const hint = description && element('small.muted', {}, description);
    return element('label', {}, name, hint, drawField(component, draft));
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
      await ask({ type: 'submit', modal, messageId, fields: Object.fromEntries(draft) });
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
