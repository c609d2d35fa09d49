// remix-serve loads the build, and then swaps Node's fetch for an old polyfill, which has no
// Response.json and whose streams and files are not Node's. Our own server swaps nothing.
if (/remix-serve|@remix-run[\\/]serve/.test(process.argv[1] ?? "")) {
  for (const name of ["fetch", "File", "FormData", "Headers", "Request", "Response"] as const) {
    const native = globalThis[name];
    Object.defineProperty(globalThis, name, { get: () => native, set: () => {} });
  }
}
