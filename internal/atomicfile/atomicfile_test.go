package atomicfile_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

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

func TestAFileReplacesOnlyItsOwnKind(t *testing.T) {
	kind := atomicfile.Kind{Name: "owl list", Start: `owls\n`}
	for old, replaced := range map[string]bool{
		"": true, "owls\n1": true, "\ufeff\r\nowls\r\n": true, "\xff\xfeo\x00w\x00l\x00s\x00\n\x00": true, "4 Forest\nowls\n": false, "\x00\xff": false,
	} {
		path := filepath.Join(t.TempDir(), "f")
		if err := os.WriteFile(path, []byte(old), 0o644); err != nil {
			t.Fatal(err)
		}
		err := kind.Private().WriteFile(path, []byte("owls\nnew"))
		content, _ := os.ReadFile(path)
		if (err == nil) != replaced || (string(content) != old) != replaced {
			t.Errorf("%q becomes %q: %v", old, content, err)
		}
		if info, _ := os.Stat(path); replaced && runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("a private file has the mode %v", info.Mode())
		}
	}
}

func TestAReadOnlyFileStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	if err := atomicfile.WriteFile(path, nil); !strings.Contains(fmt.Sprint(err), "read-only") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAbandonedTemporaryFilesAreSwept(t *testing.T) {
	dir, long := t.TempDir(), time.Now().Add(-time.Hour)
	abandoned, users := filepath.Join(dir, ".tmp-"+strings.Repeat("A", 26)), filepath.Join(dir, ".tmp-notes")
	err := atomicfile.Write(filepath.Join(dir, "first"), func(io.Writer) error {
		// Under another spelling the folder is swept again, as by a second process, while this file is being written.
		t.Chdir(dir)
		return errors.Join(os.WriteFile(abandoned, nil, 0o600), os.Chtimes(abandoned, long, long), os.WriteFile(users, nil, 0o600),
			atomicfile.WriteFile(filepath.Join("..", filepath.Base(dir), "second"), nil))
	})
	left, _ := filepath.Glob(filepath.Join(dir, "*"))
	if want := []string{users, filepath.Join(dir, "first"), filepath.Join(dir, "second")}; err != nil || !slices.Equal(left, want) {
		t.Errorf("%v is left: %v", left, err)
	}
}

func TestALockHasOneHolderAndLeavesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	for range 2 {
		unlock, err := atomicfile.Lock(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := atomicfile.Lock(ended, dir); !errors.Is(err, context.Canceled) {
			t.Errorf("a second holder gets %v", err)
		}
		unlock()
	}
	if entries, err := os.ReadDir(dir); err != nil || len(entries) > 0 {
		t.Errorf("%v is left: %v", entries, err)
	}
}
