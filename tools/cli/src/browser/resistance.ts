export { resistance as game } from '@agon/resistance';
export { drawing } from '@agon/resistance/drawing';
