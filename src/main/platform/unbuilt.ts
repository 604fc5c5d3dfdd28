/** Holds the place of a part that is not built yet. */
export function unbuilt<Part extends object>(working: Partial<Part> = {}): Part {
  return new Proxy(working as Part, {
    get: (target, name) =>
      name in target || name === 'then'
        ? Reflect.get(target, name)
        : () => {
            if (name !== 'close' && name !== 'start') throw new Error(`${String(name)} is not built yet`);
          },
  });
}
