package report

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/rules"
)

const (
	// signature is within the first signatureReach bytes of every file of a report.
	signature      = "Written by manaproof report"
	signatureReach = 256
	// manifest lists a report's files below its signature, so that the next report can remove those it doesn't need.
	manifest = rules.ReportManifest
	// stagingPrefix starts the name of the folder in which a draft's files wait.
	stagingPrefix = manifest + "-draft-"
	// writers is how many files are made at once. Most of them wait for the disk, not for a core.
	writers = 16
)

// A draft is a report on its way into a folder, which may hold an older report and other files. Each file goes to
// disk as it is made, but none takes its place before all are there, so a run that fails leaves the older report whole.
type draft struct {
	dir, staging string
	madeDir      bool
	unlock       func()
	writing      *errgroup.Group

	mu    sync.Mutex
	files map[string]bool // whether each differs from the folder's, and so waits in staging
	size  int
}

// newDraft returns a draft, and a context that ends if a file fails. The caller must close the draft.
// It waits while the folder has another draft.
func newDraft(ctx context.Context, dir string) (*draft, context.Context, error) {
	info, err := os.Stat(dir)
	if err == nil && !info.IsDir() {
		return nil, nil, fmt.Errorf("%s is not a folder", dir)
	}
	d := &draft{dir: dir, madeDir: err != nil, files: map[string]bool{}}
	// The usual mistake, a folder that holds another site, shows before any work is done.
	for _, name := range []string{manifest, Index} {
		if _, err := d.replaces(name); err != nil {
			return nil, nil, err
		}
	}
	if d.unlock, err = atomicfile.Lock(ctx, dir); err != nil {
		return nil, nil, err
	}
	if d.staging, err = os.MkdirTemp(dir, stagingPrefix); err != nil {
		d.unlock()
		return nil, nil, text.FileError(dir, err)
	}
	d.writing, ctx = errgroup.WithContext(ctx)
	d.writing.SetLimit(writers)
	return d, ctx, nil
}

// add makes a file in the background, unless the context has ended. It waits while too many are being made.
func (d *draft) add(ctx context.Context, name string, render func(io.Writer) error) {
	d.writing.Go(func() error {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		var content bytes.Buffer
		if err := render(&content); err != nil {
			return err
		}
		changed, err := d.stage(name, content.Bytes())
		d.mu.Lock()
		defer d.mu.Unlock()
		d.files[name], d.size = changed, d.size+content.Len()
		return err
	})
}

func (d *draft) stage(name string, content []byte) (changed bool, err error) {
	old, err := d.replaces(name)
	if err != nil || old != nil && old.Size() == int64(len(content)) && holds(filepath.Join(d.dir, name), content) {
		return false, err
	}
	file, err := os.OpenFile(d.staged(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		_, err = file.Write(content)
		err = errors.Join(err, file.Sync(), file.Close())
	}
	if err != nil {
		return false, text.FileError(filepath.Join(d.dir, name), err)
	}
	return true, nil
}

// staged is where a file waits. No page's name has an underscore, so no two meet.
func (d *draft) staged(name string) string {
	return filepath.Join(d.staging, strings.ReplaceAll(name, "/", "_"))
}

func holds(path string, content []byte) bool {
	old, err := os.ReadFile(path)
	return err == nil && bytes.Equal(old, content)
}

// replaces returns the older report's file of this name, or nil. Any other file there is an error.
func (d *draft) replaces(name string) (fs.FileInfo, error) {
	file := filepath.Join(d.dir, name)
	switch info, ours, err := signed(file); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, text.FileError(file, err)
	case !ours:
		return nil, fmt.Errorf("%s is in the way, and no report wrote it: move it, or choose another folder", file)
	default:
		return info, nil
	}
}

// signed reports whether a report wrote a file. A link or a folder is never a report's.
func signed(path string) (info fs.FileInfo, ours bool, err error) {
	if info, err = os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return info, false, err
	}
	file, err := os.Open(path)
	if err != nil {
		return info, false, err
	}
	defer file.Close() //nolint:errcheck // only read
	start, err := io.ReadAll(io.LimitReader(file, signatureReach))
	return info, bytes.Contains(start, []byte(signature)), err
}

// publish puts the files in their places, and removes those that the older report both listed and wrote and that this
// one doesn't have. Once it has begun to move them it takes no interruption, and needs no more room than names do.
func (d *draft) publish() error {
	if err := d.writing.Wait(); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(d.files))
	stale, err := d.stale()
	if err != nil {
		return err
	}
	folders := map[string]bool{}
	for _, name := range names {
		folders[path.Dir(name)] = true
	}
	for folder := range folders {
		if err := os.MkdirAll(filepath.Join(d.dir, folder), 0o777); err != nil {
			return text.FileError(filepath.Join(d.dir, folder), err)
		}
	}
	// Until the stale files are gone, the manifest lists them too, in case the process is killed.
	if err := d.writeManifest(slices.Concat(names, stale)); err != nil {
		return err
	}
	for _, name := range names {
		if !d.files[name] {
			continue
		}
		if err := atomicfile.Rename(d.staged(name), filepath.Join(d.dir, name)); err != nil {
			return err
		}
	}
	if err := remove(d.dir, stale); err != nil {
		return err
	}
	return d.writeManifest(names)
}

// close removes what has not been published, and the drafts of runs that were killed.
func (d *draft) close() {
	_ = d.writing.Wait() // the caller has an error already, or has published
	entries, _ := os.ReadDir(d.dir)
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), stagingPrefix) {
			_ = os.RemoveAll(filepath.Join(d.dir, entry.Name())) // the next run tries again
		}
	}
	if d.madeDir {
		_ = os.Remove(d.dir) // fails unless it is empty
	}
	d.unlock()
}

// stale lists the files of the folder's older report that this one doesn't have.
func (d *draft) stale() (stale []string, err error) {
	listed, err := text.ReadFile(filepath.Join(d.dir, manifest), text.MaxSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for name := range strings.SplitSeq(listed, "\n") {
		if _, kept := d.files[name]; kept || name == manifest || !fs.ValidPath(name) || !filepath.IsLocal(name) {
			continue
		}
		if _, ours, _ := signed(filepath.Join(d.dir, name)); ours {
			stale = append(stale, name)
		}
	}
	return stale, nil
}

func (d *draft) writeManifest(names []string) error {
	file, content := filepath.Join(d.dir, manifest), []byte("# "+signature+"\n"+strings.Join(names, "\n")+"\n")
	if holds(file, content) {
		return nil
	}
	return atomicfile.WriteFile(file, content)
}

// remove deletes files, and the folders that this empties. Through a Root, no link leads it out of dir.
func remove(dir string, names []string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // nothing is written through it
	for _, name := range names {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return text.FileError(filepath.Join(dir, name), err)
		}
		if info, err := root.Lstat(filepath.Dir(name)); err == nil && info.IsDir() {
			_ = root.Remove(filepath.Dir(name)) // fails unless it is empty
		}
	}
	return nil
}
