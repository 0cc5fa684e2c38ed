// The compiled core, on the thread that loads it. cpp/bindings/wasm.cpp has its functions.

const decoder = new TextDecoder();

/** Gives `{call, bytesHeld}`. `call` takes numbers, strings and Uint8Arrays, and blocks. */
export async function instantiate(module) {
  const { exports } = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: {
      clock_time_get(_clock, _precision, address) {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(exports.memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
      },
    },
  });
  exports._initialize();

  // A view of the memory is emptied when the memory grows.
  let view = new Uint8Array();
  function memory() {
    if (view.length === 0) view = new Uint8Array(exports.memory.buffer);
    return view;
  }

  // Through one site with spread arguments, which V8 does not inline. Node 20 can crash when it does.
  const invoke = (name, numbers) => exports[name](...numbers);

  /** An ASCII string becomes its address, and bytes become their address and their number. */
  function toNumbers(args) {
    let end = invoke("inbox", [args.reduce((size, arg) => size + 1 + (arg.length ?? 0), 0)]);
    const bytes = memory();
    const numbers = [];
    for (const arg of args) {
      if (typeof arg === "string") {
        numbers.push(end);
        for (let index = 0; index < arg.length; index++) bytes[end++] = arg.charCodeAt(index);
        bytes[end++] = 0;
      } else if (typeof arg === "object") {
        numbers.push(end, arg.length);
        bytes.set(arg, end);
        end += arg.length;
      } else numbers.push(arg);
    }
    return numbers;
  }

  function call(name, args) {
    const start = invoke(name, toNumbers(args));
    const bytes = memory();
    const answer = JSON.parse(decoder.decode(bytes.subarray(start, bytes.indexOf(0, start))));
    if (answer.refused) throw new Error(answer.refused);
    return answer;
  }

  return { call, bytesHeld: () => exports.memory.buffer.byteLength };
}
