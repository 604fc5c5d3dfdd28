import { PbfWriter } from 'pbf';

// Field and type numbers are those of onnx.proto.
const FLOAT = 1;
const UINT8 = 2;
const INT64 = 7;
const OPERATOR_SETS = { '': 20, 'com.microsoft': 1 };

type Write = (out: PbfWriter) => void;
type Attributes = Record<string, { int: number } | { ints: number[] } | { float: number }>;

/** A file beside the model's, for its large weights. */
interface WeightsFile {
  name: string;
  append(bytes: Uint8Array): void;
}
/** Weights are mapped a page at a time, so each starts on one. Smaller ones stay in the model's own file. */
const PAGE_BYTES = 4096;

const nest = (out: PbfWriter, field: number, write: Write) => out.writeMessage(field, () => write(out), undefined);

function describeValue(out: PbfWriter, field: number, name: string, type: number): void {
  nest(out, field, () => {
    out.writeStringField(1, name);
    nest(out, 2, () => nest(out, 1, () => out.writeVarintField(1, type)));
  });
}

function writeAttribute(out: PbfWriter, name: string, value: Attributes[string]): void {
  out.writeStringField(1, name);
  if ('int' in value) out.writeVarintField(3, value.int);
  else if ('ints' in value) for (const int of value.ints) out.writeVarintField(8, int);
  else out.writeFloatField(2, value.float);
  out.writeVarintField(20, 'int' in value ? 2 : 'ints' in value ? 7 : 1);
}

/** Collects a graph. `constant` and `apply` return the name of the value that they add. */
export function onnxGraph(weightsFile?: WeightsFile) {
  const graph = new PbfWriter();
  let count = 0;
  let offset = 0;

  function writeApart(out: PbfWriter, bytes: Uint8Array, { name, append }: WeightsFile): void {
    for (const [key, value] of Object.entries({ location: name, offset, length: bytes.length })) {
      nest(out, 13, () => {
        out.writeStringField(1, key);
        out.writeStringField(2, String(value));
      });
    }
    out.writeVarintField(14, 1);
    const padding = new Uint8Array(PAGE_BYTES - (bytes.length % PAGE_BYTES || PAGE_BYTES));
    append(bytes);
    append(padding);
    offset += bytes.length + padding.length;
  }

  return {
    integerInput(name: string): string {
      describeValue(graph, 11, name, INT64);
      return name;
    },
    constant(values: Float32Array | Uint8Array | BigInt64Array, shape: number[]): string {
      const name = `v${count++}`;
      nest(graph, 5, (out) => {
        for (const size of shape) out.writeVarintField(1, size);
        out.writeVarintField(2, values instanceof Float32Array ? FLOAT : values instanceof Uint8Array ? UINT8 : INT64);
        out.writeStringField(8, name);
        const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
        if (weightsFile && bytes.length >= PAGE_BYTES) writeApart(out, bytes, weightsFile);
        else out.writeBytesField(9, bytes);
      });
      return name;
    },
    /** An operator from outside the standard set is written `domain:Name`. */
    apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
      const name = `v${count++}`;
      const [type = '', domain = ''] = operator.split(':').reverse();
      nest(graph, 1, (out) => {
        for (const input of inputs) out.writeStringField(1, input);
        out.writeStringField(2, name);
        out.writeStringField(4, type);
        for (const [key, value] of Object.entries(attributes)) nest(out, 5, () => writeAttribute(out, key, value));
        out.writeStringField(7, domain);
      });
      return name;
    },
    /** The bytes of the model file. */
    finish(output: string): Uint8Array {
      graph.writeStringField(2, 'encoder');
      describeValue(graph, 12, output, FLOAT);
      const model = new PbfWriter();
      model.writeVarintField(1, 9);
      for (const [domain, version] of Object.entries(OPERATOR_SETS)) {
        nest(model, 8, (out) => {
          out.writeStringField(1, domain);
          out.writeVarintField(2, version);
        });
      }
      model.writeBytesField(7, graph.finish());
      return model.finish();
    },
  };
}
export type OnnxGraph = ReturnType<typeof onnxGraph>;
