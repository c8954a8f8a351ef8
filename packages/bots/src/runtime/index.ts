export { chooseDevice, type DeviceChoice, type Rehearsal } from './choose-device.ts';
export { requireDevice } from './devices.ts';
export { runtimeFor } from './fastest-runtime.ts';
export { loadModel, readModel } from './load-model.ts';
export { cpuRuntime, DEVICES, type Device, runtimeOn } from './sessions.ts';
