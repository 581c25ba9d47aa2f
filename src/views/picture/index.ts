import { hash } from 'node:crypto';
import { asBuffer } from '../../lib/bytes.js';
import { createSizedCache } from '../../lib/sized-cache.js';
import type { Game } from '../../minecraft/game.js';
import type { SolvedPlan } from '../../minecraft/plan/solve.js';
import type { Translator } from '../../text/translator.js';
import { refusal } from '../../text/user-error.js';
import { workerTask } from '../../workers/pool.js';
import type { Layout } from './layout.js';
import type { paint } from './paint/index.js';
import { sceneOf } from './scene/index.js';

/**
 * Enough for clicks that leave a plan's picture as it is. A picture that is kept longer outlives the young
 * generation, and its bytes then pile up until a full collection.
 */
const CACHED_MEBIBYTES = 0.5;

const paintTask = workerTask<typeof paint>('views/picture/paint/index', 'paint', 60_000);

async function paintInWorker(scene: Layout): Promise<Buffer> {
  const png = await paintTask(scene, { pool: 'pictures', refuse: () => refusal('picture.busy') });
  // A task's result lingers until a full garbage collection, so the bytes are moved out of it.
  const bytes = structuredClone(png, { transfer: png.buffer instanceof ArrayBuffer ? [png.buffer] : [] });
  return asBuffer(bytes);
}

const cached = createSizedCache<Buffer>(CACHED_MEBIBYTES, ({ length }) => length);

/** A plan as a PNG, painted off this thread. Plans that look alike share one buffer, so do not write to it. */
export async function drawPlan(t: Translator, game: Game, solution: SolvedPlan): Promise<Buffer> {
  const scene = sceneOf({ t, game }, solution);
  return cached(hash('sha256', JSON.stringify(scene)), () => paintInWorker(scene));
}
