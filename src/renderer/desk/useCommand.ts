import { useMutation } from '@tanstack/react-query';
import { useToast } from '../kit/Toasts';
import { type CallName, type Input, type Output, send } from './call';

interface Options<Name extends CallName> {
  onSuccess?: (output: Output<Name>, input: Input<Name>) => void;
  /** The screen shows `error` itself, in place of a toast. */
  inline?: boolean;
}

/** A call to make when the user acts: `mutate(input)`, `isPending`, `error`. No failure goes unseen. */
export function useCommand<Name extends CallName>(name: Name, { onSuccess, inline }: Options<Name> = {}) {
  const toast = useToast();
  return useMutation<Output<Name>, Error, Input<Name>>({
    mutationFn: (input) => send(name, input),
    onSuccess: (output, input) => onSuccess?.(output, input),
    onError: (error) => {
      if (!inline) toast.fault(error);
    },
  });
}
