package lsp

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario"
)

// workspaceOf finds a file's workspace: the folder that holds the features/ or cards/ that the file is in, or else
// the nearest one above it that has a features/, or else the file's own.
func workspaceOf(file string, l language) string {
	home := scenario.FeaturesFolder
	if l == cardsLanguage {
		home = cards.Folder
	}
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if filepath.Base(dir) == home {
			return filepath.Dir(dir)
		}
		if scenario.Open(dir).Features != nil {
			return dir
		}
	}
	return filepath.Dir(file)
}

func (d *document) workspace() scenario.Workspace {
	if d.root == "" {
		return scenario.Workspace{}
	}
	return scenario.Open(d.root)
}

// pools keeps each workspace's cards until one of their files changes, on disk or in the editor.
type pools struct {
	mu     sync.Mutex
	byRoot map[string]*loadedPool
}

type loadedPool struct {
	open  map[string]*document
	stamp string
	pool  *cards.Pool
}

// pool returns the cards of a document's workspace, with its unsaved edits.
func (s *server) pool(d *document) (*cards.Pool, error) {
	folder := d.workspace().Cards
	if folder == nil {
		return cards.Builtin(), nil
	}
	s.pools.mu.Lock()
	defer s.pools.mu.Unlock()
	now := &loadedPool{open: s.openCards(d.root), stamp: stamp(folder)}
	if old := s.pools.byRoot[d.root]; old != nil && old.stamp == now.stamp && maps.Equal(old.open, now.open) {
		return old.pool, nil
	}
	var err error
	if now.pool, err = cards.Load(cards.FS, newOverlay(folder, now.open)); err != nil {
		return nil, err
	}
	if s.pools.byRoot == nil {
		s.pools.byRoot = map[string]*loadedPool{}
	}
	s.pools.byRoot[d.root] = now
	return now.pool, nil
}

// anyPool is pool for a request, which can do with the shipped cards. The document's errors say what is wrong.
func (s *server) anyPool(d *document) *cards.Pool {
	if pool, err := s.pool(d); err == nil {
		return pool
	}
	return cards.Builtin()
}

// stamp is a text that changes when a file of the folder does.
func stamp(folder fs.FS) string {
	var all strings.Builder
	_ = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, _ error) error { // loading reports what can't be read
		if info, err := fs.Stat(folder, name); err == nil {
			fmt.Fprintln(&all, name, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return all.String()
}

// overlay is a cards folder in which the open files have the editor's text, whether or not they have ever been saved.
type overlay struct {
	saved fs.FS
	open  fstest.MapFS
}

func newOverlay(saved fs.FS, open map[string]*document) *overlay {
	o := &overlay{saved, fstest.MapFS{}}
	for name, d := range open {
		if inside, ok := strings.CutPrefix(name, cards.Folder+"/"); ok {
			o.open[inside] = &fstest.MapFile{Data: []byte(d.content())}
		}
	}
	return o
}

func (o *overlay) Open(name string) (fs.File, error) {
	if o.open[name] != nil {
		return o.open.Open(name)
	}
	return o.saved.Open(name)
}

func (o *overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(o.saved, name)
	unsaved, _ := o.open.ReadDir(name) // fails if no open file is there
	if len(unsaved) > 0 && errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	entries = append(entries, unsaved...)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), err
}
