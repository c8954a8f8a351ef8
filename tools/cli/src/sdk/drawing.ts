export * from '@agon/engine/drawing';
export * from 'preact/hooks';
