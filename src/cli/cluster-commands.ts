// Bundled apart from `diagnose`, which so need not read the code that makes clusters.
export { collectCommand } from './collect.ts'
export { downCommand } from './down.ts'
export { loadCommand } from './load.ts'
export { planCommand } from './plan.ts'
export { upCommand } from './up.ts'
