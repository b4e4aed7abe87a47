import type { Driver } from './driver.ts';

export const DRIVERS: readonly Driver[] = [];
