package rules

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the shipped lock
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// LockPath is where a workspace keeps its lock.
const LockPath = "rules/citations.lock"

//go:embed citations.lock
var shippedLock string

// A Lock pins the edition that citations were written against, by hashes alone. It holds every rule, cited or not,
// so that a new citation can be checked without the rules' text.
type Lock struct {
	Edition string
	prints  map[Number]fingerprint
}

// A fingerprint stands for a rule's text without its examples.
type fingerprint struct {
	exact string
	// wording leaves out the numbers of other rules, which shift whenever an edition inserts one.
	wording string
}

const hashDigits = 10

var crossReference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(rules? )?\d{3}\.\d+[a-z]*(-[a-z]+)?\b|\brules? \d{3}\b`)
})

func fingerprintOf(r Rule) fingerprint {
	hash := func(s string) string {
		sum := sha256.Sum256([]byte(s))
		return hex.EncodeToString(sum[:hashDigits/2])
	}
	folded := text.Fold(r.Text)
	return fingerprint{hash(folded), hash(crossReference().ReplaceAllLiteralString(folded, "#"))}
}

// NewLock pins an edition.
func NewLock(d *Document) *Lock {
	l := &Lock{Edition: d.Edition, prints: make(map[Number]fingerprint, len(d.Rules))}
	for _, r := range d.Rules {
		l.prints[r.Number] = fingerprintOf(r)
	}
	return l
}

// ShippedLock returns the lock of the edition that the engine follows.
func ShippedLock() (*Lock, error) { return ParseLock("the built-in lock", shippedLock) }

// OpenLock reads a workspace's own lock or, if it has none, the shipped one.
func OpenLock(workspace fs.FS) (*Lock, error) {
	content, err := text.ReadFS(workspace, LockPath, text.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return ShippedLock()
	}
	if err != nil {
		return nil, err
	}
	return ParseLock(LockPath, content)
}

// ParseLock reads what Bytes wrote, once decoded. Errors name file.
func ParseLock(file, content string) (*Lock, error) {
	const remedy = "Restore the file, or remove it and run 'manaproof rules check --update-lock'."
	l := &Lock{Edition: unknownEdition, prints: map[Number]fingerprint{}}
	isHash := func(s string) bool { return len(s) == hashDigits && strings.Trim(s, digits+"abcdef") == "" }
	lineNumber := 0
	for line := range strings.Lines(content) {
		lineNumber++
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0 || fields[0][0] == '#':
		case fields[0] == "edition" && len(fields) > 1:
			l.Edition = strings.Join(fields[1:], " ")
		case len(fields) != 3 || !Number(fields[0]).wellFormed() || !isHash(fields[1]) || !isHash(fields[2]):
			return nil, diag.New(file, lineNumber, "expected a rule's number and two hashes").WithSource(line).Note(remedy)
		case l.Has(Number(fields[0])):
			return nil, diag.New(file, lineNumber, "rule %s is locked twice", fields[0]).Note(remedy)
		default:
			l.prints[Number(fields[0])] = fingerprint{fields[1], fields[2]}
		}
	}
	if len(l.prints) == 0 {
		return nil, diag.New(file, 0, "the lock holds no rules").Note(remedy)
	}
	return l, nil
}

// Has reports whether the locked edition has this number.
func (l *Lock) Has(n Number) bool {
	_, ok := l.prints[n]
	return ok
}

// Numbers returns every number of the locked edition, in order.
func (l *Lock) Numbers() []Number { return slices.SortedFunc(maps.Keys(l.prints), Number.Compare) }

// Bytes returns the lock as a file.
func (l *Lock) Bytes() []byte {
	var b bytes.Buffer
	b.WriteString("# Written by 'manaproof rules check --update-lock'. Each line holds a rule's number,\n")
	b.WriteString("# a hash of its text, and a hash of that text without the numbers of other rules.\n")
	fmt.Fprintln(&b, "edition", l.Edition)
	for _, n := range l.Numbers() {
		fmt.Fprintln(&b, n, l.prints[n].exact, l.prints[n].wording)
	}
	return b.Bytes()
}
