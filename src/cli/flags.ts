import { Option as Flag, type Command } from 'commander';
import { optionEntries, type Option, type OptionName } from '../config/options.ts';
import type { Given } from '../config/settings.ts';

function flagsFor(name: string, option: Option): Flag[] {
  const fallback = option.default ?? option.otherwise;
  const help = fallback ? `${option.description} (${fallback})` : option.description;
  if (!option.placeholder)
    return [new Flag(`--${name}`, help), new Flag(`--no-${name}`).hideHelp()];
  const flag = new Flag(`--${name} <${option.placeholder}${option.list ? '…' : ''}>`, help);
  if (option.list)
    flag.argParser((item, earlier: string[] | undefined) => [...(earlier ?? []), item]);
  return [flag];
}

/** Every option that the CLI has, but for those named. */
export function allBut(...left: OptionName[]): OptionName[] {
  return optionEntries
    .filter(([name, option]) => option.onlyFor !== 'action' && !left.includes(name))
    .map(([name]) => name);
}

export function addFlags(command: Command, names: readonly OptionName[]): Command {
  for (const [name, option] of optionEntries) {
    if (names.includes(name)) flagsFor(name, option).forEach((flag) => command.addOption(flag));
  }
  return command;
}

export function givenTo(command: Command): Given {
  const values = command.opts<Given>();
  return Object.fromEntries(
    optionEntries.map(([name]) => [name, values[new Flag(`--${name}`).attributeName()]]),
  );
}
