interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): this;
}

export const getOrAdd = <Key, Value>(cache: Cache<Key, Value>, key: Key, create: () => Value): Value =>
  cache.get(key) ?? cache.set(key, create()).get(key)!;
