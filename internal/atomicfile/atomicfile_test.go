package atomicfile_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

func ExampleWriteFile() {
	dir, _ := os.MkdirTemp("", "example")
	defer os.RemoveAll(dir) //nolint:errcheck // a scratch folder
	path := filepath.Join(dir, "new", "note.txt")
	err := atomicfile.WriteFile(path, []byte("whole"))
	content, _ := os.ReadFile(path)
	fmt.Println(string(content), err)
	// Output: whole <nil>
}

func TestAFailedWriteLeavesOnlyTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "f")
	if err := atomicfile.WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return io.ErrUnexpectedEOF
	})
	content, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(dir)
	if !errors.Is(err, io.ErrUnexpectedEOF) || string(content) != "old" || len(entries) != 1 {
		t.Errorf("error %v, %d bytes, %d files", err, len(content), len(entries))
	}
	if atomicfile.WriteFile(dir, nil) == nil {
		t.Error("a folder was replaced")
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and permissions")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), atomicfile.WriteFile(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(content) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("target holds %q with mode %v", content, info.Mode())
	}
}
