import { serveReader } from '../jobs/service.ts';
import { createReader } from './reader.ts';

serveReader(createReader());
