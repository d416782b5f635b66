#!/usr/bin/env bash
# Learns all that the AI knows, and writes it into src/ai/. The tops of train.c and ending.c explain each step.
set -euo pipefail
cd "$(dirname "$0")/../../.."
mkdir -p build
# No option here may change how a result is rounded: one other bit leads to other games, and so to other weights.
for trainer in train ending; do
  cc -O3 -march=native -ffp-contract=off -ffinite-math-only -fno-math-errno bench/ai/train/$trainer.c -o build/$trainer -lm
done
cc -O2 bench/ai/train/small.c -o build/small -lm

build/small src/ai/weights-3x3.ts

build/train learn 8e7 settle 4e8 raise 0 settle 3e8 settle 3e8 centre 0 prune 300000 settle 1e8 polish 5e7 \
  write src/ai/weights-whole-game.ts

shrink=(prune 2400000 settle 6e7 prune 1350000 settle 1.2e8 explore 3 polish 2e8)
build/ending chain 4 explore 6 learn 2e7 settle 6e8 settle 6e8 settle 6e8 "${shrink[@]}" write src/ai/weights-chain-of-four.ts

# The second half comes first, so that the first half has a snake to aim for.
build/ending chain 5 explore 6 from 8 learn 1e7 settle 2e7 from 0 learn 1e7 settle 6e8 settle 6e8 settle 6e8 "${shrink[@]}" \
  write src/ai/weights-chain-of-five.ts
