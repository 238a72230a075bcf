package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/manaproof/manaproof/internal/text"
)

// A Kind is a format whose files go where the user says. A slip in the path must not cost them a deck or a feature,
// so such a file replaces only an empty one or another of its Kind.
type Kind struct {
	Name string // as in "it is no game log"
	// Start is a regular expression for how the decoded text begins, white space aside.
	Start string

	private bool
}

// startSize is how much of a file is read to tell its Kind, in bytes.
const startSize = 64 << 10

// Private is the same Kind, written so that only its owner can read it.
func (k Kind) Private() Kind {
	k.private = true
	return k
}

// Check returns the error that WriteFile would for a file in the way, so that a command can fail before its work.
// Nothing is in the way of an empty path.
func (k Kind) Check(path string) error { return cannotWrite(path, k.check(path)) }

func (k Kind) check(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := replaceable(info); err != nil || info.Size() == 0 {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	start, err := io.ReadAll(io.LimitReader(text.NewReader(file), startSize))
	if err == nil && !regexp.MustCompile(`\A\s*(?:`+k.Start+`)`).MatchString(strings.ReplaceAll(string(start), "\r", "\n")) {
		return fmt.Errorf("the file that is there is no %s: move it, or choose another name", k.Name)
	}
	return err
}

// WriteFile is the package's WriteFile, unless Check fails.
func (k Kind) WriteFile(path string, data []byte) error {
	if err := k.Check(path); err != nil {
		return err
	}
	allowed := fs.ModePerm
	if k.private {
		allowed = 0o700
	}
	return cannotWrite(path, replace(path, allowed, filler(data)))
}
