/** A value that is made at its first use. Tables built as a module loads would all hold up the launch. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
