interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): this;
}

export function getOrAdd<Key, Value>(cache: Cache<Key, Value>, key: Key, create: () => Value): Value {
  const value = cache.get(key) ?? create();
  cache.set(key, value);
  return value;
}
