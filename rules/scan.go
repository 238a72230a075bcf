package rules

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// Scan finds the citations in the code, cards, features and docs of a workspace. A file among them that cannot be
// read is an error, never a file without citations.
func Scan(workspace fs.FS) ([]Citation, error) { return scan(workspace, ".", "") }

// scan walks from root, and names each file with prefix before its path.
func scan(fsys fs.FS, root, prefix string) ([]Citation, error) {
	var citations []Citation
	var faults diag.List
	faults.Append(fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		shown := path.Join(prefix, name)
		switch {
		case err != nil:
			faults.Append(text.FileError(shown, err))
		case entry.IsDir():
			if name != root && (isSkippedFolder(entry.Name()) || isReport(fsys, name)) {
				return fs.SkipDir
			}
		case name == root || isSearchedFile(entry.Name()):
			content, err := readAs(fsys, name, shown)
			faults.Append(err)
			citations = append(citations, FindCitations(shown, content)...)
		}
		return nil
	}))
	return citations, faults.Err()
}

// ScanPath is Scan for one file or folder on disk, which is searched whatever its name.
func ScanPath(name string) ([]Citation, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, text.FileError(name, err)
	}
	dir, root := name, "."
	if !info.IsDir() {
		dir, root = filepath.Dir(name), filepath.Base(name)
	}
	return scan(os.DirFS(dir), root, filepath.ToSlash(dir))
}

func readAs(fsys fs.FS, name, shown string) (string, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return "", text.FileError(shown, err)
	}
	defer f.Close() //nolint:errcheck // only read
	return text.Read(shown, f, text.MaxSize)
}

// isSkippedFolder is true of fixtures, of other people's code and of tools' own folders.
func isSkippedFolder(name string) bool {
	switch name {
	case "testdata", "vendor", "node_modules":
		return true
	case ".github", ".ci":
		return false
	}
	return name[0] == '.'
}

// ReportManifest is the file that marks a folder as written by `manaproof report`.
const ReportManifest = ".manaproof-report"

// isReport is true of a folder whose citations are copies, which may be stale.
func isReport(fsys fs.FS, folder string) bool {
	_, err := fs.Stat(fsys, path.Join(folder, ReportManifest))
	return err == nil
}

func isSearchedFile(name string) bool {
	if strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") { // macOS's attributes and editors' locks
		return false
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".go", ".cards", ".list", ".feature", ".yaml", ".yml", ".md", ".txt", ".rst", ".adoc",
		".html", ".tmpl", ".js", ".ts", ".py", ".sh":
		return true
	}
	return false
}
