// Unpacks the script's own archive. LZMA makes it a fifth smaller than gzip does, browsers have
// no decoder for it, and those on npm weigh half of what it saves. This one trusts its input: an
// .lzma file with a known size and the default model (lc 3, lp 0, pb 2).

/** Where each group of bit probabilities starts. */
const IS_MATCH = 0;
const IS_REPEAT = 48;
const IS_OLDER_REPEAT = 60;
const IS_LONG_REPEAT = 96;
const DISTANCE_SLOT = 144;
const DISTANCE_LOW_BITS = 400;
const DISTANCE_ALIGN = 528;
const MATCH_LENGTH = 544;
const REPEAT_LENGTH = 866;
const LITERAL = 1188;

class RangeDecoder {
  /** The range and the code; in an array, since engines would box numbers this large. */
  registers = new Uint32Array([2 ** 32 - 1, 0]);
  /** In 2048ths, the chance that the bit is 0. */
  chances = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  position = 18;

  /** @param {Uint8Array} packed */
  constructor(packed) {
    this.packed = packed;
    this.registers[1] = new DataView(packed.buffer, packed.byteOffset).getUint32(14);
  }

  /** @param {number} context negative for a bit without a model */
  bit(context) {
    const { registers, chances } = this;
    if (registers[0] < 1 << 24) {
      registers[0] <<= 8;
      registers[1] = (registers[1] << 8) | this.packed[this.position++];
    }
    const bound = context < 0 ? registers[0] >>> 1 : (registers[0] >>> 11) * chances[context];
    const bit = registers[1] < bound ? 0 : 1;
    if (bit) registers[1] -= bound;
    registers[0] = bit && context >= 0 ? registers[0] - bound : bound;
    if (context >= 0) chances[context] += bit ? -(chances[context] >> 5) : (2048 - chances[context]) >> 5;
    return bit;
  }

  /**
   * A number whose bits each depend on those before, highest first.
   * @param {number} base
   * @param {number} bits
   */
  tree(base, bits) {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + this.bit(base + node);
    return node - (1 << bits);
  }

  /**
   * The same, lowest first.
   * @param {number} base
   * @param {number} bits
   */
  reversedTree(base, bits) {
    let reversed = 0;
    for (let value = this.tree(base, bits); bits--; value >>= 1) reversed = 2 * reversed + (value & 1);
    return reversed;
  }

  /**
   * @param {number} base
   * @param {number} expected after a match, the byte that would have continued it; else negative
   */
  literal(base, expected) {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const isOnTrack = expected >= 0 && (expected | 256) >> (shift + 1) === node;
      node = 2 * node + this.bit(base + node + (isOnTrack ? 256 << ((expected >> shift) & 1) : 0));
    }
    return node & 255;
  }

  /**
   * @param {number} base
   * @param {number} phase
   */
  length(base, phase) {
    if (!this.bit(base)) return 2 + this.tree(base + 2 + 8 * phase, 3);
    return this.bit(base + 1) ? 18 + this.tree(base + 66, 8) : 10 + this.tree(base + 34 + 8 * phase, 3);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.tree(DISTANCE_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    let bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + this.reversedTree(DISTANCE_LOW_BITS + distance - slot, bits) + 1;
    while (bits-- > 4) distance += this.bit(-1) << bits;
    return distance + this.reversedTree(DISTANCE_ALIGN, 4) + 1;
  }
}

/** @param {Uint8Array} packed */
export function unpackLzma(packed) {
  const bytes = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const decoder = new RangeDecoder(packed);
  const recentDistances = [1, 1, 1, 1];
  // What the last few items were: below 7 the last one was a literal.
  let state = 0;
  for (let end = 0; end < bytes.length;) {
    const phase = end & 3;
    if (!decoder.bit(IS_MATCH + 4 * state + phase)) {
      const base = LITERAL + 0x300 * (end && bytes[end - 1] >> 5);
      bytes[end] = decoder.literal(base, state < 7 ? -1 : bytes[end - recentDistances[0]]);
      end++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (decoder.bit(IS_REPEAT + state)) {
      let age = 0;
      while (age < 3 && decoder.bit(IS_OLDER_REPEAT + 12 * age + state)) age++;
      if (age) recentDistances.unshift(recentDistances.splice(age, 1)[0]);
      if (age || decoder.bit(IS_LONG_REPEAT + 4 * state + phase)) length = decoder.length(REPEAT_LENGTH, phase);
      state = state < 7 ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = decoder.length(MATCH_LENGTH, phase);
      recentDistances.pop();
      recentDistances.unshift(decoder.distance(length));
      state = state < 7 ? 7 : 10;
    }
    for (; length--; end++) bytes[end] = bytes[end - recentDistances[0]];
  }
  return bytes;
}
