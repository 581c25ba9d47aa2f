import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { MEMBERS } from '../../src/playground/members.js';
import { readPage } from '../../src/playground/page-files.js';
import { startPlayground } from '../../src/playground/playground.js';
import { catalogues, translators } from '../../src/text/translator.js';
import { answerSample, connectClient, nextInteraction } from './sample-bot.js';

const languageOf = async (_user, _guild, locale) => translators[locale] ?? translators.en;
const playground = await startPlayground({ port: 0, examples: [], languageOf });
const client = (await connectClient(playground)).on('interactionCreate', answerSample);
const file = new File(['sand'], 'список.txt');

afterAll(async () => {
  await client.destroy();
  await playground.stop();
});

async function act({ file, ...action }, locale = 'en-US') {
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ memberId: MEMBERS[0]?.id, locale, action }));
  if (file) body.set('file', file);
  return (await fetch(`${playground.url}/act`, { method: 'POST', body })).json();
}

test('the page is served on loopback, with a policy that allows no other origin', async () => {
  const response = await fetch(playground.url);
  expect(playground.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await response.text()).toContain('<html');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect((await fetch(`${playground.url}/playground.ts`)).status).toBe(404);
});

test.each([
  { host: 'elsewhere.test' },
  { host: 'localhost.elsewhere.test' },
  { origin: 'http://elsewhere.test' },
  { origin: 'null' },
])('a request with %o is refused by the page and by the API', async (headers) => {
  for (const url of [playground.url, `${playground.apiUrl}/v10/gateway/bot`]) {
    const [response] = await once(get(url, { headers }), 'response');
    expect(response.resume().statusCode).toBe(403);
  }
});

test('a port that is taken is named in one sentence', async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ port, examples: [] })).rejects.toThrow(`PORT ${port} cannot be used`);
});

test.each([
  ['/echo words:oak door count:3', { words: 'oak door', count: 3 }],
  ['/echo  count: 3  words: minecraft:stick ', { count: 3, words: 'minecraft:stick' }],
  ['/echo 2 stacks wood:dark OAK private:True', { words: '2 stacks', wood: 'dark_oak', private: true }],
  ['/echo words:a\nb member:@member count:', { words: 'a b', member: MEMBERS[1]?.id }],
])('%j', async (line, values) => {
  const [interaction] = await Promise.all([nextInteraction(client), act({ type: 'send', line })]);
  expect(Object.fromEntries(interaction.options.data.map(({ name, value }) => [name, value]))).toEqual(values);
});

test('a file keeps a name that is not in ASCII as its title', async () => {
  const [interaction] = await Promise.all([nextInteraction(client), act({ type: 'send', line: '/echo a', file })]);
  expect(interaction.options.getAttachment('file')).toMatchObject({ title: 'список', size: 4 });
});

test.each([
  [{ line: '/echoes' }, 'There is no command /echoes'],
  [{ line: '/echo words:a words:b' }, 'words is given twice'],
  [{ line: '/team show metal' }, "Put an option's name before “metal”"],
  [{ line: '/echo a member:Nobody' }, 'There is no member “Nobody”'],
  [{ line: '/echo a file:' }, 'Attach a file'],
  [{ line: '/form', file }, '/form takes no file'],
  [{ line: 7 }, 'action.line'],
])('%j is refused', async (action, cause) => {
  expect((await act({ type: 'send', ...action })).error).toContain(cause);
});

test.each([
  ['/', ['/echo words:', '/team show ', '/form ']],
  ['/team s', ['/team show ']],
  ['/team show ', ['/team show stat:']],
  ['/echo words:oak', ['/echo words:oak_planks ']],
  ['/echo a wood:dark c', ['/echo a wood:dark count:']],
  ['/echo a private:t', ['/echo a private:true ']],
  [
    '/echo a member:',
    ['/echo a member:@Manager ', '/echo a member:@Member ', '/echo a member:@Builder ', '/echo a member:@Guest '],
  ],
])('%j can go on as %j', async (line, lines) => {
  expect((await act({ type: 'suggest', line })).suggestions.map((suggestion) => suggestion.line)).toEqual(lines);
});

test('refusals are in the member’s language', async () => {
  expect((await act({ type: 'send', line: '/echo a count:10' }, 'id')).error).toBe('count maksimal 9.');
});

test('the page is given every text that it names, and none that it cannot fill in', async () => {
  const source = [...readPage()].flatMap(([path, { bytes }]) => (/^\/$|\.js$/.test(path) ? String(bytes) : [])).join();
  const named = source.matchAll(/(?:\btext(?:Parts)?\('|data-(?:text|label|title|placeholder)=")(\w+)/g);
  const { texts } = await act({ type: 'texts' });
  expect(new Set(Array.from(named, ([, key]) => key))).toEqual(new Set(Object.keys(texts)));
  const all = Object.values(catalogues).flatMap(Object.entries);
  expect(all.filter(([key, text]) => key.startsWith('playground.page.') && /\{\w+,/.test(text))).toEqual([]);
});

test('descriptions follow the locale', async () => {
  expect((await act({ type: 'suggest', line: '/echo' }, 'id')).suggestions[0].detail).toBe('Mengulang masukan');
});
