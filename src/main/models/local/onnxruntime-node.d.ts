// This release ships no types of its own; it only re-exports those of its common package.
declare module 'onnxruntime-node' {
  export * from 'onnxruntime-common';
}
