import { refusal } from '../../text/user-error.js';
import { jobOptionsFor, workerTask } from '../../workers/pool.js';
import type { StoredSources } from './pack.js';
import type { checkUpload, load, UploadJob } from './worker.js';

const module = 'minecraft/packs/worker';
const loadTask = workerTask<typeof load>(module, 'load', 60_000);
const uploadTask = workerTask<typeof checkUpload>(module, 'checkUpload', 30_000);

export const composeInWorker = (stored: StoredSources): ReturnType<typeof loadTask> =>
  loadTask(stored, { refuse: () => refusal('game.busy') });

export const checkInWorker = (job: UploadJob): ReturnType<typeof uploadTask> =>
  uploadTask(job, jobOptionsFor(job.upload));
