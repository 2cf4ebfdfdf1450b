import { serveInWorker } from '../jobs/serve.ts';
import { createReader } from './reader.ts';

serveInWorker(createReader());
