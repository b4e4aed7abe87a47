import everyday from './jest.config.js';

export default {
  ...everyday,
  testMatch: ['<rootDir>/__tests__/tools/**/*.test.ts'],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  testTimeout: 600_000,
};
