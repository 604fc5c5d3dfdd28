// What model servers say when they fail. Most of them are built on llama.cpp, so they share its words.
import { Fault } from '@shared/fault';
import { modelFault } from './provider';

const OVERFLOW =
  /exceeds? .{0,30}context|maximum context length|longer than the context|prompt (is )?too long|context (length|size) (of only|has been exceeded)|range of input length/i;
const NO_MEMORY =
  /out.?of.?(device.?)?memory|malloc failed|failed to (allocate|reserve graph)|allocation failed|(not enough|insufficient) (memory|system resources)|(more|large for) system memory|unable to load full model/i;
const MALFORMED_CALL =
  /XML syntax error|expected element type|(pars\w+|invalid|malformed).{0,20}tool.?call|tool.?call pars|failed to parse (XML|JSON|input at)|^EOF$/i;

/** A server's own words, short enough for one line of a message. */
export function brief(detail: string): string {
  return detail.replace(/\s+/g, ' ').trim().slice(0, 200);
}

/** The server could not read a tool call that its model wrote. The model can be told, and try again. */
export class MalformedCall extends Fault {
  constructor(
    maker: string,
    readonly detail: string,
  ) {
    super('model-error', modelFault('model-error', { maker, detail }).wording);
  }
}

interface Complaint {
  maker: string;
  model: string;
  detail: string;
  /** Left out for a failure inside a stream. */
  status?: number;
}

/** The fault for a failure that any server may have. A provider names those that are its own first. */
export function faultFor({ maker, model, detail, status = 200 }: Complaint): Fault {
  if (status === 413 || OVERFLOW.test(detail)) return modelFault('context-overflow', { model });
  if (NO_MEMORY.test(detail)) return modelFault('model-too-large', { model });
  if (status === 429) return modelFault('rate-limit', { maker });
  if (status === 503 || status === 529) return modelFault('overloaded', { maker });
  if (model && MALFORMED_CALL.test(detail)) return new MalformedCall(maker, brief(detail));
  return modelFault('model-error', { maker, detail: brief(detail) || status });
}
