package report

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

func filled(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, signature+content)
		return err
	}
}

// publish writes a report of these files.
func publish(t *testing.T, dir string, names ...string) error {
	d, ctx, err := newDraft(t.Context(), dir)
	if err != nil {
		return err
	}
	defer d.close()
	for _, name := range names {
		d.add(ctx, name, filled(""))
	}
	return d.publish()
}

func TestADraftTouchesOnlyItsOwnFiles(t *testing.T) {
	base := t.TempDir()
	dir, older := filepath.Join(base, "out"), []string{Index, "gone/a.html", "card/b.html", "card/taken.html"}
	put := func(name, content string) { check(t, atomicfile.WriteFile(filepath.Join(dir, name), []byte(content))) }
	check(t, publish(t, dir, older...))
	put("card/copy.html", signature)
	put("card/taken.html", "mine now")
	put("../outside.html", signature)
	put(stagingPrefix+"killed/a.html", signature)
	put(manifest, string(must(os.ReadFile(filepath.Join(dir, manifest))))+"../outside.html\n"+filepath.Join(base, "outside.html")+"\ncard\n")

	if err := publish(t, dir, older...); err == nil || !strings.Contains(err.Error(), "taken.html is in the way") {
		t.Errorf("writing over a user's file: %v", err)
	}
	check(t, publish(t, dir, Index))
	for name, want := range map[string]bool{
		Index: true, "gone": false, "card/b.html": false, stagingPrefix + "killed": false, "card/copy.html": true, "card/taken.html": true, "../outside.html": true,
	} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: want it there %v, got %v", name, want, err)
		}
	}
}

func TestAPageIsOnDiskOnceMadeAndInPlaceOncePublished(t *testing.T) {
	dir := t.TempDir()
	check(t, publish(t, dir, Index, "same.html"))
	same := must(os.Stat(filepath.Join(dir, "same.html")))
	d, ctx, err := newDraft(t.Context(), dir)
	check(t, err)
	defer d.close()
	d.add(ctx, Index, filled(" anew"))
	d.add(ctx, "same.html", filled(""))
	check(t, d.writing.Wait())
	index := func() string { return string(must(os.ReadFile(filepath.Join(dir, Index)))) }
	if waiting := string(must(os.ReadFile(d.staged(Index)))); waiting != signature+" anew" || index() != signature {
		t.Errorf("%q waits, and %q is in place", waiting, index())
	}
	check(t, d.publish())
	if rewritten := !os.SameFile(same, must(os.Stat(filepath.Join(dir, "same.html")))); index() != signature+" anew" || rewritten {
		t.Errorf("%q is in place; the page that is the same was written again: %v", index(), rewritten)
	}
}

func TestAFailedRunLeavesTheOlderReportWhole(t *testing.T) {
	// Each run gets as far as making pages that differ from the older report's.
	for name, fail := range map[string]func(dir string) (bool, error){
		"interrupted": func(dir string) (bool, error) {
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			src := longFile(t, 3*storiesPerPage)
			src.Suite.Workspace.Golden = watchedFS(interrupt) // golden logs are surveyed after the viewers are made
			_, err := Write(ctx, src, dir)
			return errors.Is(err, context.Canceled), err
		},
		"a file in the way": func(dir string) (bool, error) {
			_, err := Write(t.Context(), longFile(t, 3*storiesPerPage), dir)
			return err != nil && strings.Contains(err.Error(), "long-part-3.html is in the way"), err
		},
	} {
		dir := t.TempDir()
		must(Write(t.Context(), longFile(t, 2), dir))
		if name != "interrupted" {
			check(t, atomicfile.WriteFile(filepath.Join(dir, "scenario/long-part-3.html"), []byte("mine")))
		}
		before := contents(dir)
		if expected, err := fail(dir); !expected {
			t.Errorf("%s: the error is %v", name, err)
		}
		if diff := cmp.Diff(before, contents(dir)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

// watchedFS is an empty folder that tells when it is read.
type watchedFS func()

func (opened watchedFS) Open(string) (fs.File, error) {
	opened()
	return nil, fs.ErrNotExist
}

func TestAFailedFirstRunLeavesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if _, err := Write(ctx, longFile(t, 2), dir); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the folder is there: %v", err)
	}
}
