// Replaces the compiled entry with a bundle: Node spends longer finding several hundred small modules than running them.
// Worker threads and benchmarks load the compiled modules as they are.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** These, with what they use, consist of hundreds of modules. Every other package is loaded from node_modules as usual. */
const INLINED = [
  '@discordjs/builders',
  '@discordjs/rest',
  'discord-api-types',
  'discord.js',
  'intl-messageformat',
  'kysely',
  'zod',
];
/** discord.js uses it if it is installed. */
const OPTIONAL = ['zlib-sync'];

const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !INLINED.includes(name));

/** discord.js requires the CommonJS builds of these. Importing them would load second copies, with all they use. */
const requireDiscord = {
  name: 'require-discord',
  setup({ onResolve, onLoad }) {
    onResolve(
      { filter: /^(discord\.js|@discordjs\/(builders|rest)|discord-api-types\/v10)$/, namespace: 'file' },
      ({ path }) => ({
        path,
        namespace: 'required',
      }),
    );
    onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      resolveDir: '.',
      contents: `module.exports = require('${path}');`,
    }));
  },
};

const banner = `/* Holds parts of other packages: see dist/LICENSES.txt. */
import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

rmSync('dist/chunks', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['dist/src/cli.js'],
  outbase: 'dist',
  outdir: 'dist',
  allowOverwrite: true,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  // V8 keeps the text in memory, at two bytes a character if one comment has an accent. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 120,
  external: [...external, ...OPTIONAL],
  metafile: true,
  plugins: [requireDiscord],
  banner: { js: banner },
});

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(`${folder}/${file}`, 'utf8'))].join(
    '\n\n',
  );
}

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
writeFileSync(
  'dist/LICENSES.txt',
  [...new Set(folders)]
    .sort()
    .map(licenceOf)
    .join(`\n${'='.repeat(80)}\n`),
);
