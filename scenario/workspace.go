package scenario

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/play"
)

// The folders of a workspace.
const (
	FeaturesFolder = "features"
	GoldenFolder   = "golden"
)

// Workspace is the three folders that scenarios run from. One that doesn't exist is nil.
type Workspace struct {
	Features, Golden fs.FS
	Cards            fs.FS // adds to the shipped sets, or replaces those of the same name
	// Dir holds the folders on disk. Without it, nothing outside them is read and nothing is written.
	Dir string
}

// Open returns the workspace in a folder on disk.
func Open(dir string) Workspace {
	folder := func(name string) fs.FS {
		name = filepath.Join(dir, name)
		if _, err := os.Lstat(name); os.IsNotExist(err) {
			return nil
		}
		return os.DirFS(name)
	}
	return Workspace{Features: folder(FeaturesFolder), Golden: folder(GoldenFolder), Cards: folder(cards.Folder), Dir: filepath.Clean(dir)}
}

// Enclosing returns the workspace among whose features, golden logs or cards dir lies, unless dir is a workspace itself.
func Enclosing(dir string) (string, bool) {
	inner, err := filepath.Abs(dir)
	if err != nil || Open(inner).Features != nil {
		return "", false
	}
	for outer := filepath.Dir(inner); outer != inner; inner, outer = outer, filepath.Dir(outer) {
		if slices.Contains([]string{FeaturesFolder, GoldenFolder, cards.Folder}, filepath.Base(inner)) && Open(outer).Features != nil {
			return outer, true
		}
	}
	return "", false
}

// Pool loads the shipped cards and the workspace's own.
func (w Workspace) Pool() (*cards.Pool, error) {
	if w.Cards == nil {
		return cards.Builtin(), nil
	}
	return cards.Load(cards.FS, w.Cards)
}

// clean gives a path its one spelling: with slashes, and relative to the workspace if it is inside.
func (w Workspace) clean(name string) string {
	// On Windows, C:name and \name are not absolute, and yet don't start from the workspace.
	if !filepath.IsAbs(name) && (filepath.VolumeName(name) != "" || name != "" && os.IsPathSeparator(name[0])) {
		if abs, err := filepath.Abs(name); err == nil {
			name = abs
		}
	}
	if w.Dir != "" && !filepath.IsLocal(name) {
		dir, errDir := filepath.Abs(w.Dir)
		abs, errName := filepath.Abs(w.onDisk(name))
		if rel, err := filepath.Rel(dir, abs); err == nil && errDir == nil && errName == nil && filepath.IsLocal(rel) {
			name = rel
		}
	}
	// A network volume keeps its backslashes, since cleaning would join two slashes into one.
	volume := filepath.VolumeName(name)
	return filepath.FromSlash(volume) + path.Clean(filepath.ToSlash(name[len(volume):]))
}

// onDisk is where a clean path is, or "" in a workspace that is not on disk.
func (w Workspace) onDisk(name string) string {
	switch name = filepath.FromSlash(name); {
	case w.Dir == "":
		return ""
	case filepath.IsAbs(name):
		return name
	}
	return filepath.Join(w.Dir, name)
}

// locate returns the file system that holds a clean path, and the name in it.
func (w Workspace) locate(name string) (fs.FS, string) {
	top, rest, _ := strings.Cut(name, "/")
	switch rest = path.Clean(rest); {
	case top == FeaturesFolder && w.Features != nil:
		return w.Features, rest
	case top == GoldenFolder && w.Golden != nil:
		return w.Golden, rest
	case top == cards.Folder && w.Cards != nil:
		return w.Cards, rest
	case w.Dir == "":
		return nothing{}, name
	}
	folder, base := filepath.Split(w.onDisk(name))
	if base == "" || base == ".." {
		return os.DirFS(w.onDisk(name)), "."
	}
	return os.DirFS(filepath.Clean(folder)), base
}

// nothing is a file system without files.
type nothing struct{}

func (nothing) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

func (w Workspace) stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(w.locate(name))
	if err != nil {
		return nil, text.FileError(name, err)
	}
	return info, nil
}

// ReadFile returns the decoded text of a file, given its path as messages show it.
func (w Workspace) ReadFile(name string) (string, error) {
	fsys, inside := w.locate(name)
	f, err := fsys.Open(inside)
	if err != nil {
		return "", text.FileError(name, err)
	}
	defer f.Close() //nolint:errcheck // only read
	return text.Read(name, f, text.MaxSize)
}

// readBeside reads a setup or a deck, whose name is relative to the scenario's file.
func (w Workspace) readBeside(sc *play.Scenario, name string) (shown, content string, err error) {
	if shown = strings.ReplaceAll(name, `\`, "/"); !filepath.IsAbs(shown) {
		shown = path.Join(path.Dir(sc.File), shown)
	}
	shown = w.clean(shown)
	content, err = w.ReadFile(shown)
	return shown, content, err
}

// walk visits the files below a folder by name. It follows links, and skips the names that start with a dot.
func (w Workspace) walk(folder string, above []fs.FileInfo, visit func(name string)) error {
	info, err := w.stat(folder)
	if err != nil {
		return err
	}
	for _, ancestor := range above {
		if os.SameFile(ancestor, info) {
			return nil
		}
	}
	entries, err := fs.ReadDir(w.locate(folder))
	if err != nil {
		return text.FileError(folder, err)
	}
	for _, entry := range entries {
		name, isFolder := path.Join(folder, entry.Name()), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			target, err := w.stat(name)
			isFolder = err == nil && target.IsDir()
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case !isFolder:
			visit(name)
		default:
			if err := w.walk(name, append(above, info), visit); err != nil {
				return err
			}
		}
	}
	return nil
}
