import { byId } from './dom.js';
import { text } from './texts.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;

/** Read ahead, so that a file which has gone is not taken for a playground that has stopped. */
async function contentsOf(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(text('tooLarge', file));
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(text('unreadable', file))));
  return new File([bytes], file.name);
}

/** Sends an action as the chosen member, in the form that Discord takes files in. Rejects with a sentence to show. */
export async function ask({ file, ...action }) {
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ memberId: byId('member').value, locale: byId('locale').value, action }));
  if (file) body.set('file', await contentsOf(file));
  const answer = await fetch('/act', { method: 'POST', body })
    .then((response) => response.json())
    .catch(() => ({ error: text('offline') }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}
