/** Whether the page's address is one that no other machine can use. */
export const isOnOwnMachine = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
