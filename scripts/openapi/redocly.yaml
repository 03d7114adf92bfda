extends:
  - recommended-strict
rules:
  # The project names no licence.
  info-license: off
  info-license-strict: off
  no-invalid-media-type-examples: error
