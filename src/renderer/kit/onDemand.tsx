import { type ComponentType, useEffect, useState } from 'react';

/**
 * A component whose code is fetched when it is first shown, so that launching pays only for the conversation.
 * React's own `lazy` holds a suspended part back for 300 ms, which is far longer than reading it from disk takes.
 */
export function onDemand<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
) {
  let loaded: { Part?: ComponentType<Props>; error?: Error } = {};
  return function OnDemand(props: Props) {
    const [{ Part, error }, setState] = useState(loaded);
    useEffect(() => {
      load().then(
        (module) => {
          loaded = loaded.Part ? loaded : { Part: module[name] };
          setState(loaded);
        },
        (error) => setState({ error }),
      );
    }, []);
    if (error) throw error;
    return Part && <Part {...props} />;
  };
}
