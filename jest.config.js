export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  // Tests that need more than Node and git run by `npm run test:tools`.
  testPathIgnorePatterns: ['<rootDir>/__tests__/tools/'],
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  globalSetup: '<rootDir>/__tests__/support/bundle-once.js',
  // Most tests wait for other processes.
  maxWorkers: 3,
  testTimeout: 180_000,
};
