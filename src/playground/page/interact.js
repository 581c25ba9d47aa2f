import { byId } from './dom.js';
import { openModal } from './modal.js';
import { ask } from './server.js';

/** Does something in the channel, opens the modal or shows the problem that comes of it, and says which it was. */
export async function interact(action) {
  byId('problem').textContent = '';
  try {
    const { modal } = await ask(action);
    if (modal) openModal(modal, action.type === 'use' ? action.messageId : undefined);
    return modal ? 'modal' : 'done';
  } catch (error) {
    byId('problem').textContent = error.message;
    return 'problem';
  }
}
