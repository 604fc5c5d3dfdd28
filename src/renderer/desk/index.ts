export { call, type Input, type Output, pathOf } from './call';
export { useNotice, useProgress } from './notices';
export { useCommand } from './useCommand';
export { useDesk } from './useDesk';
export { useSettings } from './useSettings';
