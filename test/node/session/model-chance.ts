/** Makes ids and seeds repeatable for one test. Gives a function that starts them afresh. */
export function seedChance(test) {
  const { random } = Math;
  let state = 1;
  const next = () => (state = (state * 48271) % 0x7fffffff);
  Math.random = () => next() / 0x7fffffff;
  test.after(() => (Math.random = random));
  return () => (state = 2048);
}
