version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # These return a diagnostic only so that calls can be chained.
        - (*github.com/manaproof/manaproof/internal/diag.List).Add
        - (*github.com/manaproof/manaproof/internal/diag.Diagnostic).In
        - (*github.com/manaproof/manaproof/internal/diag.Diagnostic).Mark
        - (*github.com/manaproof/manaproof/internal/diag.Diagnostic).MarkBytes
        - (*github.com/manaproof/manaproof/internal/diag.Diagnostic).Note
        - (*github.com/manaproof/manaproof/internal/diag.Diagnostic).WithSource
        - (*github.com/manaproof/manaproof/scenario/feature.builder).fault
    nolintlint:
      require-explanation: true
      require-specific: true
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
