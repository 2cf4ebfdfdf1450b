// `npm run build:branch`, after the library has been built.
import { PROJECT_ROOT } from '../../root.ts';
import { BUILT_BRANCH, commitBuilt } from './commit.ts';

commitBuilt(PROJECT_ROOT);
console.log(
  `The branch "${BUILT_BRANCH}" now holds this build. Push it with: git push origin ${BUILT_BRANCH}`,
);
