const { TestEnvironment } = require('jest-environment-node');

// Jest gives each test file its own globals, so typed arrays made by Node would fail `instanceof`.
module.exports = class extends TestEnvironment {
  constructor(...parameters) {
    super(...parameters);
    Object.assign(this.global, { ArrayBuffer, Float32Array, Float64Array, Int32Array, Uint8Array });
  }
};
