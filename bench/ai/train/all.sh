#!/usr/bin/env bash
# Learns all that the AI knows, and writes it into src/ai/. The tops of train.c and ending.c explain each step.
set -euo pipefail
cd "$(dirname "$0")/../../.."
mkdir -p build
for trainer in train ending; do
  cc -O3 -march=native -ffast-math bench/ai/train/$trainer.c -o build/$trainer -lm
done
cc -O2 bench/ai/train/small.c -o build/small -lm

build/small src/ai/weights-3x3.ts

build/train learn 8e7 settle 5.5e8 raise 0 settle 2.8e8 centre 0 prune 200000 settle 1e8 polish 3e7 \
  write src/ai/weights-whole-game.ts

build/ending chain 4 learn 4e7 settle 3e8 prune 500000 settle 5e7 prune 250000 settle 1e8 polish 1.2e8 \
  write src/ai/weights-chain-of-four.ts

# The second half comes first, so that the first half has a snake to aim for.
build/ending chain 5 from 8 learn 3e7 settle 3e7 from 0 learn 2e7 settle 3e8 prune 500000 settle 5e7 \
  prune 250000 settle 1e8 polish 1.2e8 write src/ai/weights-chain-of-five.ts
