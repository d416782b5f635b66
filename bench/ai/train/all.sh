#!/usr/bin/env bash
# Learns all that the AI knows, and writes it into src/ai/. The top of train.c explains each step.
set -euo pipefail
cd "$(dirname "$0")/../../.."
mkdir -p build
cc -O3 -march=native -ffast-math bench/ai/train/train.c -o build/train -lm
cc -O2 bench/ai/train/small.c -o build/small -lm

build/small src/ai/weights-3x3.ts

whole=src/ai/weights-whole-game.ts
build/train learn 8e7 settle 5.5e8 raise 0 settle 2.8e8 centre 0 prune 230000 settle 1e8 polish 3e7 write $whole

# Testing first gathers boards to start the last stages from.
build/train goal 14 read $whole test 3e7 from 4 settle 2e8 \
  centre 0 prune 180000 settle 3e7 polish 3e7 write src/ai/weights-finish-16384.ts

build/train goal 14 read $whole raise 0 learn 3e7 settle 8e8 from 1 settle 1.5e8 save build/to-32768
build/train goal 15 load build/to-32768 from 1 centre 0 prune 520000 settle 1.5e8 polish 1e8 \
  prune 210000 settle 5e7 polish 4e7 write src/ai/weights-past-16384.ts
build/train goal 15 load build/to-32768 from 5 settle 1.4e8 \
  centre 0 prune 160000 settle 3e7 polish 3e7 write src/ai/weights-finish-32768.ts
