import '../../../terrain/graph/register.ts';
import './world.worker.ts';
