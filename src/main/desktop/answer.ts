import messages from '@resources/messages/desktop.json';
import { deskCalls } from '@shared/calls';
import type { Call } from '@shared/calls/call';
import { desktopCalls, savePath } from '@shared/calls/desktop';
import { faultsFrom, reportOf } from '@shared/fault';
import { requestSchema } from '@shared/ipc';
import { z } from 'zod';
import type { Answerer } from './ipc';

const fault = faultsFrom(messages);

const contract: Record<string, Record<string, Call>> = { ...deskCalls, desktop: desktopCalls };

const own = <Value>(record: Record<string, Value> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** The files that a call would write. */
function pathsWritten({ input: schema }: Call, input: unknown): unknown[] {
  if (!(schema instanceof z.ZodObject)) return [];
  return Object.keys(schema.shape)
    .filter((field) => schema.shape[field] === savePath)
    .map((field) => Reflect.get(Object(input), field));
}

/** Answers the calls of the contract and no others. The page can write only where a save dialog has pointed. */
export function answerer(areas: Record<keyof typeof deskCalls | 'desktop', object>, chosen: Set<string>): Answerer {
  return async (request) => {
    try {
      const { area, name, input } = requestSchema.parse(request);
      const call = own(own(contract, area), name);
      if (!call) throw fault('no-such-call', { call: `${area}.${name}`.slice(0, 80) });
      // The desk validates its own input, and a schema may transform what it parses.
      const given = area === 'desktop' ? call.input.parse(input) : input;
      if (pathsWritten(call, given).some((path) => !chosen.has(String(path)))) throw fault('path-not-chosen');
      return { ok: true, value: await Reflect.get(Reflect.get(areas, area), name)(given) };
    } catch (error) {
      return { ok: false, fault: reportOf(error) };
    }
  };
}
