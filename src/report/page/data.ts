import type { Result, Trend } from '../../result.ts';

/** What the HTML file hands to its script. */
export interface PageData {
  result?: Result;
  trends: Trend[];
  commitUrls: [sha: string, url: string][];
}
