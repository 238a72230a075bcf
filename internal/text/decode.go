// Package text reads files as people save them and compares words as people type them.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/manaproof/manaproof/internal/diag"
)

// MaxSize is a limit, in bytes, far above any file that is written by hand.
const MaxSize = 16 << 20

// ErrTooLarge is the cause of the error for input past its limit.
var ErrTooLarge = errors.New("too large")

// NewReader yields r as UTF-8 without a byte-order mark. It neither validates the text nor changes line ends.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Decode turns UTF-8, or UTF-16 with a byte-order mark, into a string whose lines end in "\n" alone.
// Anything else is a *diag.Diagnostic with the line of the first bad byte.
func Decode(data []byte) (string, error) { return decode("", data) }

func decode(name string, data []byte) (string, error) {
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // only then can it have a byte-order mark
		var err error
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
			return "", diag.New(name, 0, "cannot decode the text: %w", err)
		}
	}
	s := string(data)
	if strings.IndexByte(s, '\r') >= 0 {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	if at := firstBadByte(s); at >= 0 {
		return "", diag.New(name, 1+strings.Count(s[:at], "\n"), "byte 0x%02X is not UTF-8 text", s[at]).
			Note("Save the file as UTF-8.")
	}
	return s, nil
}

func firstBadByte(s string) int {
	if utf8.ValidString(s) {
		return strings.IndexByte(s, 0)
	}
	for i, r := range s {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(s[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return -1
}

// ReadFile reads and decodes a file of at most limit bytes.
func ReadFile(path string, limit int64) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", FileError(path, err)
	}
	defer f.Close() //nolint:errcheck // only read
	return Read(path, f, limit)
}

// ReadFS is ReadFile for a file of fsys.
func ReadFS(fsys fs.FS, name string, limit int64) (string, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return "", FileError(name, err)
	}
	defer f.Close() //nolint:errcheck // only read
	return Read(name, f, limit)
}

// Read reads and decodes at most limit bytes of r, which errors call name.
func Read(name string, r io.Reader, limit int64) (string, error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			buffer.Grow(int(min(max(info.Size(), 0), limit)) + bytes.MinRead)
		}
	}
	n, err := buffer.ReadFrom(io.LimitReader(r, limit+1))
	if err := readError(name, n, limit, err); err != nil {
		return "", err
	}
	return decode(name, buffer.Bytes())
}

// buffers lets a command that reads hundreds of files take each in one call to the system.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// ReadBytes reads all of r without decoding it, and fails with ErrTooLarge past limit bytes.
func ReadBytes(name string, r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1)) // wastes less of a large input's room than a Buffer
	if err := readError(name, int64(len(data)), limit, err); err != nil {
		return nil, err
	}
	return data, nil
}

// readError judges a read that gave n bytes and err.
func readError(name string, n, limit int64, err error) error {
	if err != nil {
		return FileError(name, err)
	}
	if n > limit {
		return diag.New(name, 0, "%w: the limit is %s", ErrTooLarge, size(limit))
	}
	return nil
}

// FileError words a failure to open or read a file as "name: reason". errors.Is still finds fs.ErrNotExist.
func FileError(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return &diag.Diagnostic{File: name, Message: "no such file or folder", Err: err}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return diag.New(name, 0, "%w", err)
}

func size(n int64) string {
	if n >= 1<<20 && n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
