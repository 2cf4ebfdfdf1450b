import '../../../terrain/graph/register.ts';
import './build.worker.ts';
