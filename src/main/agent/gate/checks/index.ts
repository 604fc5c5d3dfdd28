import type { GateCheck } from './check';
import { completeness } from './completeness';
import { figures } from './figures';
import { length } from './length';
import { redundancy } from './redundancy';
import { relevance } from './relevance';
import { tone } from './tone';

export const checks: GateCheck[] = [length, redundancy, relevance, completeness, tone, figures];
