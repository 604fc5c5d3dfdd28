import type { Call } from '@shared/calls/call';
import { Fault } from '@shared/fault';
import { answerSchema, type Bridge } from '@shared/ipc';
import { once } from '@shared/once';
import type { z } from 'zod';
import type { areas } from './areas';

declare global {
  interface Window {
    briefdesk: Bridge;
  }
}

type Areas = typeof areas;

export type Area = keyof Areas;
export type CallName = { [A in Area]: `${A}.${keyof Areas[A] & string}` }[Area];

type Declared<Name> = Name extends `${infer A extends Area}.${infer N}`
  ? N extends keyof Areas[A]
    ? Extract<Areas[A][N], Call>
    : never
  : never;
export type Input<Name extends CallName> = z.input<Declared<Name>['input']>;
export type Output<Name extends CallName> = z.output<Declared<Name>['output']>;

/** A call that takes nothing can be made without an input. */
export type Arguments<Name extends CallName, Rest extends unknown[] = []> =
  undefined extends Input<Name> ? [input?: Input<Name>, ...Partial<Rest>] : [input: Input<Name>, ...Partial<Rest>];

/** A hidden window draws no frames. */
const FRAME_PATIENCE_MS = 250;

/** The first call opens the desk, which would hold up the first frame. So would building the calls' schemas. */
const firstFrame = once(
  () =>
    new Promise((drawn) => {
      requestAnimationFrame(() => setTimeout(drawn));
      setTimeout(drawn, FRAME_PATIENCE_MS);
    }),
);
const declarations = once(() => import('./areas'));

/** `call`, for those that have already checked the input's type. */
export async function send<Name extends CallName>(callName: Name, input: unknown): Promise<Output<Name>> {
  const [area, name] = callName.split('.') as [Area, string];
  await firstFrame();
  const [{ areas }, sent] = await Promise.all([declarations(), window.briefdesk.call({ area, name, input })]);
  const answer = answerSchema.parse(sent);
  if (!answer.ok) throw new Fault(answer.fault.code, answer.fault.wording);
  const declared: Call = Reflect.get(areas[area], name);
  return declared.output.parse(answer.value) as Output<Name>;
}

/** Asks the main process, as in `call('library.status')`. A refusal is thrown as a `Fault`. */
export function call<Name extends CallName>(name: Name, ...[input]: Arguments<Name>): Promise<Output<Name>> {
  return send(name, input);
}

/** Where a dropped or pasted file is on disk; empty if it is not. */
export const pathOf = (file: File) => window.briefdesk.pathOf(file);
