import type { PartHost } from './parts.js';

/** The build wraps each part in a function of this. */
declare const partHost: PartHost;

/** A worker's URL must be of the page's origin. The part's own file serves, when it runs in one. */
function fromFile(): Worker {
  if (!partHost.url.startsWith(`${self.origin}/`)) throw new Error('The script is from another origin');
  return new Worker(partHost.trust.createScriptURL(partHost.url));
}

function fromBlob(): Worker {
  const source = `(${partHost.factory.toString()})().serve(self)`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    return new Worker(partHost.trust.createScriptURL(url));
  } finally {
    URL.revokeObjectURL(url);
  }
}

export const WORKER_STARTERS = [fromFile, fromBlob];
