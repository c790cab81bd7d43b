version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [copyloopvar, errorlint, exhaustive, gocritic, intrange, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    errcheck:
      # What is printed to a terminal has nobody to report a failure to.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      # A loop with no body is how an iterator is run to its end.
      - linters: [revive]
        text: empty-block
        source: '^\s*for range '
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
