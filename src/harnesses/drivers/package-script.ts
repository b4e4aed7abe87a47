import { quote, SimpleCommand } from './command.ts';
import type { Site } from './driver.ts';

const PACKAGE_MANAGER = /^(npm|pnpm|yarn|bun)$/;

/** What Node prints for an expression, in the command's folder. */
export const evaluate = (command: SimpleCommand, site: Site, expression: string) =>
  site.ask({ command: command.beside(quote([process.execPath, '-p', expression])) });

/** The script of package.json that a command such as `npm run bench` stands for. */
async function textOf(command: SimpleCommand, site: Site): Promise<string> {
  if (command.find(PACKAGE_MANAGER) !== 0) return '';
  const name = command.words.slice(1).find((word) => !/^(-|run(-script)?$)/.test(word));
  const lookUp = `require('./package.json').scripts[${JSON.stringify(name)}]`;
  return (await evaluate(command, site, lookUp)) ?? '';
}

/** That script, if it is a simple command. */
export const scriptOf = async (command: SimpleCommand, site: Site) =>
  SimpleCommand.parse(await textOf(command, site), site.env);

/** The simple commands in that script, which may be a list of them. */
export async function callsOf(command: SimpleCommand, site: Site): Promise<SimpleCommand[]> {
  const parts = (await textOf(command, site)).split(/(?<!\bcd +\S+ *)&&|;/);
  return parts.flatMap((part) => SimpleCommand.parse(part, site.env) ?? []);
}
