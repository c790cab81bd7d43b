version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [copyloopvar, errorlint, exhaustive, forbidigo, gocritic, intrange, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      forbid:
        - pattern: '^(inpututil\.|ebiten\.(IsKey|IsMouse|CursorPosition|Wheel|AppendInputChars|KeyName|TouchPosition|(Append|Is)\w*(Gamepad|Touch)|\w*Gamepad\w*(Value|Count)$))'
          msg: only input/device asks Ebitengine about input, so that all of it can be recorded and faked
    errcheck:
      # What is printed to a terminal has nobody to report a failure to.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      - linters: [forbidigo]
        path: ^input/device/|_test\.go$
      # A loop with no body is how an iterator is run to its end.
      - linters: [revive]
        text: empty-block
        source: '^\s*for range '
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
