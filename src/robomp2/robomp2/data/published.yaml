# Success in per cent, as each system's paper reports it, for each suite.
version: 1
vimabench:
  MIDAS:
    inputs: object crops and boxes; trained on demonstrations
    levels: {L1: 97.8, L2: 97.9, L3: 93.4, L4: 59.1}
  RoboMP2 paper:
    inputs: GPT-4V, a trained perceptor and, in its released code, the names of the prompt's objects
    levels: {L1: 89.0, L2: 85.9, L3: 86.8, L4: 68.0}
  VIMA:
    inputs: trained on demonstrations
    levels: {L1: 81.6, L2: 81.5, L3: 79.0, L4: 48.9}
