package goldenlog

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/narrate"
)

// MaxSize is the largest golden file that is read, in bytes.
const MaxSize = 64 << 20

// diffShown is how many lines of a difference a failure shows.
const diffShown = 40

// File is one golden file, which need not exist.
type File struct {
	Path string // as messages show it
	FS   fs.FS  // holds it as Name
	Name string
	Disk string // its path on disk, or "" if it is embedded
}

// Read returns the file's text, however it was saved.
func (f File) Read() (string, error) {
	r, err := f.FS.Open(f.Name)
	if err != nil {
		return "", text.FileError(f.Path, err)
	}
	defer r.Close() //nolint:errcheck // only read
	content, err := text.Read(f.Path, r, MaxSize)
	return tidy(content), err
}

// tidy undoes what an editor may do to the ends of lines, and of the file.
func tidy(content string) string {
	var b strings.Builder
	b.Grow(len(content) + 1)
	for line := range strings.SplitSeq(strings.TrimRight(content, " \t\n"), "\n") {
		b.WriteString(strings.TrimRight(line, " \t"))
		b.WriteByte('\n')
	}
	return b.String()
}

// Check compares a log with the file, and never writes. The error for a missing file is fs.ErrNotExist.
func (f File) Check(log string) error {
	want, err := f.Read()
	if err != nil {
		return err
	}
	difference := ""
	switch {
	case f.Disk != "" && !goldieWouldWrite():
		difference = f.assert(log, want)
	case log != want:
		difference = Diff(want, log)
	}
	if difference == "" {
		return nil
	}
	if had, has := firstLine(want), firstLine(log); had != has && !narrate.IsHeader(had) {
		return fmt.Errorf("%s starts with %.60q, and logs now start with %q", f.Path, had, has)
	}
	lines := strings.Split(strings.TrimRight(difference, "\n"), "\n")
	if len(lines) > diffShown {
		lines = append(lines[:diffShown], "… and "+text.Count(len(lines)-diffShown, "more line"))
	}
	return errors.New("the log differs from " + f.Path + " (- golden, + now)\n" + strings.Join(lines, "\n"))
}

func firstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// goldieWouldWrite reports whether -update or GOLDIE_UPDATE is set. Assert would then overwrite the file and pass,
// and with -clean delete its folder. The flags are left as they are, since a user's own tests may rely on them.
func goldieWouldWrite() bool {
	update := flag.Lookup("update")
	return update == nil || update.Value.String() != "false"
}

// assert returns what goldie finds wrong. It compares with the decoded text, so that line ends don't count.
func (f File) assert(log, want string) string {
	t := &recorder{}
	goldie.New(t,
		goldie.WithFixtureDir(filepath.Dir(f.Disk)), goldie.WithNameSuffix(""),
		goldie.WithEqualFn(func(actual, _ []byte) bool { return string(actual) == want }),
		goldie.WithDiffFn(func(actual, _ string) string { return Diff(want, actual) }),
	).Assert(t, filepath.Base(f.Disk), []byte(log))
	if _, difference, ok := strings.Cut(t.message, "\n\n"); ok {
		return difference
	}
	return t.message
}

// A recorder lets goldie work outside a test.
type recorder struct {
	testing.TB
	message string
}

func (r *recorder) Helper()           {}
func (r *recorder) FailNow()          {}
func (r *recorder) Error(args ...any) { r.message = fmt.Sprint(args...) }

// Diff is the unified difference between two logs, without its two lines of file names.
func Diff(old, now string) string {
	difference := goldie.Diff(goldie.ClassicDiff, strings.TrimSuffix(now, "\n"), strings.TrimSuffix(old, "\n"))
	return strings.TrimPrefix(difference, "--- Expected\n+++ Actual\n")
}
