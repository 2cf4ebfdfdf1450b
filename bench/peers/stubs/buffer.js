// All that the peers use of Node's `buffer`.
export const Buffer = { isBuffer: () => false };
