// Which devices this machine has.
import { existsSync, readdirSync } from 'node:fs';
import { InputError, messageOf } from '@agon/engine';
import onnxProto from 'onnx-proto';
import { loadLibrary } from './library.ts';
import { type Device, runtimeOn } from './sessions.ts';

const REMEDIES: Record<Device, string> = {
  cpu: 'Install Agon again.',
  cuda: "It needs Linux on x64, an NVIDIA GPU with CUDA 12 and cuDNN 9, and ONNX Runtime's CUDA libraries, which Agon does not come with. Run `ONNXRUNTIME_NODE_INSTALL=cuda12 npm install --prefix ~/ort onnxruntime-node@1.31.1`, and set AGON_ONNXRUNTIME=~/ort/node_modules/onnxruntime-node.",
  webgpu:
    'It needs a GPU, and on Linux x64 a Vulkan driver for it: on Debian or Ubuntu, "sudo apt install libvulkan1 mesa-vulkan-drivers", or the one from its maker.',
};

/** The least that a device can be asked to load. */
function probe(): Uint8Array {
  const { ModelProto, TensorProto } = onnxProto.onnx;
  const type = { tensorType: { elemType: TensorProto.DataType.FLOAT } };
  const graph = {
    node: [{ opType: 'Relu', input: ['x'], output: ['y'] }],
    input: [{ name: 'x', type }],
    output: [{ name: 'y', type }],
  };
  return ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 17 }], graph }).finish();
}

/** Throws an `InputError` that says how to get the device, unless it works here. */
export async function requireDevice(device: Device): Promise<void> {
  loadLibrary();
  const session = await runtimeOn(device)(probe()).catch((error) => {
    // The library's own words follow the place in its source.
    const cause = messageOf(error)
      .replace(/^.* was false\. /s, '')
      .trim();
    throw new InputError(`The device ${device} is missing. ${REMEDIES[device]}`, { cause });
  });
  await session.close();
}

/** Only Linux says so cheaply. A software adapter has no device file. */
export function mayHaveGpu(): boolean {
  if (process.platform !== 'linux') return true;
  const drawn = existsSync('/dev/dri') ? readdirSync('/dev/dri') : [];
  return (
    drawn.some((it) => it.startsWith('render')) || ['/dev/nvidiactl', '/dev/dxg'].some(existsSync)
  );
}
