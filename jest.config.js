const project = (name, setupFilesAfterEnv = []) => ({
  setupFilesAfterEnv,
  displayName: name,
  testMatch: [`<rootDir>/__tests__/${name}/**/*.test.ts`],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^\\.\\./(base/)?bundle\\.ts$': '<rootDir>/__tests__/support/bundle.ts' },
  transform: {
    '\\.ts$': '<rootDir>/__tests__/support/strip-types.js',
    '\\.sh$': '<rootDir>/__tests__/support/load-text.js',
  },
})

const FOR_CLUSTERS = ['<rootDir>/__tests__/support/cluster-timeout.ts']

export default {
  projects: [project('unit'), project('cluster', FOR_CLUSTERS), project('stacks', FOR_CLUSTERS)],
  testTimeout: 120_000,
  // Many tests wait for a child process, so even a small machine gains from a second worker.
  maxWorkers: '100%',
}
