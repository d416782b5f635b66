// Runs first in the frame of a live example.

// Each example saves to a storage of its own, which lasts as long as its page. As in a real one, its items are its keys.
const storage = Object.create({
  getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
  setItem: (key, value) => void (storage[key] = String(value)),
  removeItem: (key) => void delete storage[key],
});
Object.defineProperty(window, 'localStorage', { value: storage });

new ResizeObserver(() => parent.postMessage({ height: document.documentElement.offsetHeight }, '*')).observe(
  document.documentElement,
);
