import { quote, SimpleCommand } from './command.ts';
import type { Site } from './driver.ts';

const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;

/** What Node prints for an expression, in the command's folder. */
export const evaluate = (command: SimpleCommand, site: Site, expression: string) =>
  site.ask({ command: command.beside(quote([process.execPath, '-p', expression])) });

/** The script of package.json that a command such as `npm run bench` stands for. */
export async function scriptOf(
  command: SimpleCommand,
  site: Site,
): Promise<SimpleCommand | undefined> {
  if (command.find(PACKAGE_MANAGER) !== 0) return undefined;
  const name = command.words.slice(1).find((word) => !/^(-|run(-script)?$)/.test(word));
  const lookUp = `require('./package.json').scripts[${JSON.stringify(name)}]`;
  return SimpleCommand.parse((await evaluate(command, site, lookUp)) ?? '', site.env);
}
