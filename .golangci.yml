version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error, which the last Flush returns.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteString
        - fmt.Fprint(*bufio.Writer)
        - fmt.Fprintf(*bufio.Writer)
    gocyclo:
      min-complexity: 25
    misspell:
      locale: UK
      mode: restricted
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
