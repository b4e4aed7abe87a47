import { watchInterrupts } from './commands/interrupt.ts';
import { perform } from './github/perform.ts';

const interrupts = watchInterrupts();
const status = await perform(process.env, interrupts.signal);
// A request that was given up on may still be retrying, and would keep the process alive.
process.stdout.write('', () => process.exit(interrupts.exitStatus() ?? status));
