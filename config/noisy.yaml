# Settings hold only what differs from the defaults. docs/files.md lists every key.
version: 1
sensor_noise: true
