import { z } from 'zod';

/** One call from a front to the desk. The handler's and the renderer's types follow from its schemas. */
export interface Call<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  input: Input;
  output: Output;
  /** After a call that changes something, the window reloads what it shows of that area. */
  changes: boolean;
}

export const nothing = z.void();
export const idSchema = z.string().min(1).max(100);
export const byId = z.object({ id: idSchema });

export function query<Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
): Call<Input, Output> {
  return { input, output, changes: false };
}

export function command<Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
): Call<Input, Output> {
  return { input, output, changes: true };
}

/** What implements an area's calls. */
export type Handlers<Area extends Record<string, Call>> = {
  [Name in keyof Area]: (
    input: z.output<Area[Name]['input']>,
  ) => z.output<Area[Name]['output']> | Promise<z.output<Area[Name]['output']>>;
};

/** What a front sees of an area's calls. */
export type Callers<Area extends Record<string, Call>> = {
  [Name in keyof Area]: (input: z.input<Area[Name]['input']>) => Promise<z.output<Area[Name]['output']>>;
};
