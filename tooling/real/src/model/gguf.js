// Writes version 3 of the format in https://github.com/ggml-org/ggml/blob/master/docs/gguf.md.

const ALIGNMENT = 32;
const TYPES = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const F32_TENSOR = 0;

const bytesOf = (typed) => Buffer.from(typed.buffer);
const uint64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const padded = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
const encode = {
  uint32: (value) => bytesOf(Uint32Array.of(value)),
  int32: (value) => bytesOf(Int32Array.of(value)),
  float32: (value) => bytesOf(Float32Array.of(value)),
  bool: (value) => Buffer.of(Number(value)),
  string: (value) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]),
};

function field([key, [type, value]]) {
  const typed = Array.isArray(value)
    ? [
        encode.uint32(TYPES.array),
        encode.uint32(TYPES[type]),
        uint64(value.length),
        ...value.map(encode[type]),
      ]
    : [encode.uint32(TYPES[type]), encode[type](value)];
  return Buffer.concat([encode.string(key), ...typed]);
}

/** `metadata` holds `[type, value]` by key. `tensors` holds `{shape, values}` by name, with the row length first. */
export function gguf(metadata, tensors) {
  const header = [
    Buffer.from("GGUF"),
    encode.uint32(3),
    uint64(Object.keys(tensors).length),
    uint64(Object.keys(metadata).length),
    ...Object.entries(metadata).map(field),
  ];
  const data = [];
  let offset = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    header.push(encode.string(name), encode.uint32(shape.length), ...shape.map(uint64));
    header.push(encode.uint32(F32_TENSOR), uint64(offset));
    data.push(padded(bytesOf(values)));
    offset += data.at(-1).length;
  }
  return Buffer.concat([padded(Buffer.concat(header)), ...data]);
}
