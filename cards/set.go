package cards

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// Folder is the name of the cards folder in a workspace. The paths in messages and blocks start with it.
const Folder = "cards"

// LooseSet is the set of the .cards files that lie directly in a cards folder.
const LooseSet = "local"

// A Set is one folder of .cards files.
type Set struct {
	Name    string // the folder's name, in lower case
	Dir     string // the folder's name as it is spelled
	FS      fs.FS  // the cards folder that holds it
	Builtin bool   // it comes from the binary, not from a workspace
	Files   []string
	Rows    []syntax.Row
	Notes   []syntax.LooseNote
	Errors  diag.List // the faults outside every block

	entries  []*Entry
	compiled *compiled // of the set of compiled blocks, which has no files or rows
}

// Entries returns the set's blocks in the order of its files. It reads them all.
func (s *Set) Entries() []*Entry {
	if s.compiled != nil {
		return loadAll(s.compiled.entries())
	}
	return loadAll(slices.Clone(s.entries))
}

// EntriesIn returns the blocks of one of the set's files. It reads no others.
func (s *Set) EntriesIn(file string) []*Entry {
	return loadAll(slices.DeleteFunc(slices.Clone(s.entries), func(e *Entry) bool { return e.File != file }))
}

// IsPrecious reports whether the set ships with blocks, which a workspace's folder of its name would hide.
func (s *Set) IsPrecious() bool { return s.Builtin && len(s.entries) > 0 }

// IsCompiled reports whether this is the set of compiled blocks, which is not among a pool's Sets.
func (s *Set) IsCompiled() bool { return s.compiled != nil }

// findSets lists the sets of a cards folder, unread. A folder with no .cards file and no list is not a set.
func findSets(folder fs.FS) ([]*Set, error) {
	sets := map[string]*Set{}
	err := walk(folder, ".", 0, func(file string) {
		isCards := strings.EqualFold(path.Ext(file), ".cards")
		misnamed := strings.EqualFold(path.Ext(file), ".card") || strings.HasSuffix(strings.ToLower(file), ".cards.txt")
		dir, rest, inFolder := strings.Cut(file, "/")
		if !isCards && !misnamed && !strings.EqualFold(rest, ListFile) {
			return
		}
		if !inFolder {
			dir = LooseSet
		}
		name := strings.ToLower(dir)
		if sets[name] == nil {
			sets[name] = &Set{Name: name, Dir: dir, FS: folder, Builtin: isShipped(folder)}
		}
		if isCards {
			sets[name].Files = append(sets[name].Files, path.Join(Folder, file))
		}
		if misnamed {
			sets[name].Errors.Add(path.Join(Folder, file), 0, "its cards are not loaded, since its name doesn't end in .cards")
		}
	})
	return slices.Collect(maps.Values(sets)), err
}

// ListFile is the file in which a set lists its printed names.
const ListFile = "names.list"

// maxFolderDepth stops a walk that links lead in a circle.
const maxFolderDepth = 8

// walk visits the files below dir. Unlike fs.WalkDir it follows links, so that a linked set is not passed over.
func walk(folder fs.FS, dir string, depth int, visit func(file string)) error {
	if depth > maxFolderDepth {
		return diag.New(path.Join(Folder, dir), 0, "folders are nested deeper than the limit of %d", maxFolderDepth)
	}
	entries, err := fs.ReadDir(folder, dir)
	if err != nil && (depth > 0 || !errors.Is(err, fs.ErrNotExist)) {
		return text.FileError(path.Join(Folder, dir), err)
	}
	for _, entry := range entries {
		name, isDir := path.Join(dir, entry.Name()), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := fs.Stat(folder, name)
			isDir = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(entry.Name(), "."), isDir && entry.Name() == "testdata":
		case !isDir:
			visit(name)
		default:
			if err := walk(folder, name, depth+1, visit); err != nil {
				return err
			}
		}
	}
	return nil
}

// maxFileSize leaves room for every printed card in one file.
const maxFileSize = 4 * text.MaxSize

// ReadFile reads and decodes a file of the set's cards folder, by its path in the workspace.
func (s *Set) ReadFile(name string) (string, error) {
	file, err := s.FS.Open(strings.TrimPrefix(name, Folder+"/"))
	if err != nil {
		return "", text.FileError(name, err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	return text.Read(name, file, maxFileSize)
}

// scan finds the set's blocks, and reads inside none of them.
func (s *Set) scan(p *Pool) {
	for _, name := range s.Files {
		content, err := s.ReadFile(name)
		if err != nil {
			s.Errors.Append(err)
			continue
		}
		file := syntax.Split(name, content, 1)
		s.Rows = append(s.Rows, file.Rows...)
		s.Notes = append(s.Notes, file.Notes...)
		s.Errors = append(s.Errors, file.Errors...)
		for _, block := range file.Blocks {
			s.entries = append(s.entries, &Entry{Block: block, Set: s, pool: p})
		}
	}
}

// Err returns every load error of the set and its blocks, or nil.
func (s *Set) Err() error { return s.faults(s.Entries()).Err() }

// ErrIn is Err for one of the set's files.
func (s *Set) ErrIn(file string) error {
	return slices.DeleteFunc(s.faults(s.EntriesIn(file)), func(fault *diag.Diagnostic) bool { return fault.File != file }).Err()
}

func (s *Set) faults(entries []*Entry) diag.List {
	all := slices.Clone(s.Errors)
	for _, e := range entries {
		all = append(all, e.Errors...)
	}
	all.Sort()
	return all
}
