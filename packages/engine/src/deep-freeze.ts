/** Makes plain data safe to share among bots. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) for (let at = 0; at < value.length; at++) deepFreeze(value[at]);
  else for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}
