import type { Tool } from './tool';

export const tools: Tool[] = [];
