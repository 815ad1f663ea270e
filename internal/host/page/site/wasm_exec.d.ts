// What Go's wasm_exec.js declares. The site takes that file from the toolchain that builds the core.
export {};

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}
