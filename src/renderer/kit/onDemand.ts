import { type ComponentType, lazy } from 'react';

/** A component whose code is fetched when it is first shown, so that launching pays only for the conversation. */
export function onDemand<Name extends string, Props>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
) {
  return lazy(async () => ({ default: (await load())[name] }));
}
