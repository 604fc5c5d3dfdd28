// This release ships no types of its own, and passes on those of onnxruntime-common.
declare module 'onnxruntime-node' {
  export * from 'onnxruntime-common';
}
