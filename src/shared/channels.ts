/** Every IPC channel. It imports nothing, which keeps the preload a few lines long. */
export const channels = {
  /** The page invokes it with a `Request` and gets an `Answer`. */
  call: 'briefdesk:call',
  /** Pushes a `Notice` to the page. */
  notice: 'briefdesk:notice',
  /** Pushes a `MenuCommand` to the page. */
  menu: 'briefdesk:menu',
} as const;
