import { utilityProcess } from 'electron';
import type { Spawn } from '../platform/worker';

export const forkUtility: Spawn = (file, on) => {
  // Its output is dropped: a parser's warnings can quote a client's document.
  const child = utilityProcess.fork(file, [], { stdio: 'ignore', serviceName: 'Briefdesk worker' });
  child.on('message', on.message).on('exit', on.exit);

  function kill(): void {
    // It has no id until it has started, and a polite signal would not stop a parser that is spinning.
    if (child.pid === undefined) return void child.once('spawn', kill);
    try {
      process.kill(child.pid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  }
  return { send: (message) => child.postMessage(message), kill };
};
