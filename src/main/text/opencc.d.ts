declare module 'opencc-js/dict/*' {
  /** Entries parted by `|`, each a character, a space and what it converts to. */
  const entries: string;
  export default entries;
}
