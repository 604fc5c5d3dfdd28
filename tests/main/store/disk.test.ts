import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { appRoot } from '../../../src/main/platform/resources';
import { scratchFolder } from '../../support/desk';

/** Runs a script in a mount namespace of its own, where `disk` is a real file system of 8 MB. */
function onSmallDisk(script, files = {}) {
  const prelude = `mkdir disk && mount -t tmpfs -o size=8m small disk || exit 1
    exec 2>&1
    desk() { "$NODE" "$BRIEFDESK" "$@" --data disk/data; echo "exit $?"; }
    leave_free() { head -c "$1" /dev/zero > disk/spare; cat /dev/zero > disk/filler 2> /dev/null; rm disk/spare; }`;
  const { stdout } = spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', `${prelude}\n${script}`], {
    cwd: scratchFolder(files),
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, BRIEFDESK: join(appRoot, 'bin/briefdesk.js') },
  });
  return stdout.split(/(?<=exit \d+)\n/);
}

const canMount =
  spawnSync('unshare', ['--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'probe', '/tmp']).status === 0;

describe.runIf(canMount)('on a real small disk', () => {
  const files = {
    'fees.md': '# Fees\n\nThe lodgement fee is $415.',
    'long.md': Array.from({ length: 4000 }, (_, n) => `Clause ${n} covers matter ${n * 7919} in full.`).join('\n\n'),
  };

  it('says that it is full, loses nothing, and goes on once there is room', () => {
    const [atOpen, , , importing, restoring, found, doctor] = onSmallDisk(
      `leave_free 0; desk search fee; rm disk/filler
      desk import fees.md; desk backup kept.briefdesk
      leave_free 100000; desk import long.md; desk restore kept.briefdesk
      rm disk/filler; desk search lodgement; desk doctor`,
      files,
    );
    for (const output of [atOpen, importing, restoring]) expect(output).toMatch(/disk is full.*exit 1$/s);
    expect(found).toContain('$415');
    expect(doctor).toMatch(/ok +store.*exit 0$/s);
  });

  it('gives back the room of an import that it cannot hold, and backs up to another disk when it is full', () => {
    const [, importing, backingUp] = onSmallDisk(
      `desk import fees.md; leave_free 3500000; desk import long.md
      stat -f -c 'free %a' disk; leave_free 200000; desk backup kept.briefdesk`,
      { ...files, 'long.md': [1, 2, 3, 4].map(() => files['long.md']).join('\n\n') },
    );
    expect(importing).toMatch(/disk is full.*exit 1$/s);
    expect(Number(/free (\d+)/.exec(backingUp)[1]) * 4096).toBeGreaterThan(3_200_000);
    expect(backingUp).toMatch(/Backed up.*exit 0$/s);
  });

  it('says that it is read-only', () => {
    const [, refused] = onSmallDisk('desk doctor; mount -o remount,ro,bind disk; desk search fee');
    expect(refused).toMatch(/^The data folder .* is read-only.*\nexit 1$/);
  });
});
