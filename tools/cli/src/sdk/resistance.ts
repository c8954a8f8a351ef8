export * from '@agon/resistance';
export { resistance as default } from '@agon/resistance';
