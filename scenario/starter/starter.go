// Package starter writes a first workspace: a live card, an UNPROVEN one and a golden log.
package starter

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario"
)

//go:embed files
var embedded embed.FS

// File is one file of a new workspace.
type File struct {
	Path    string // with slashes, from the workspace, which it may leave
	Content string
	// Optional is set if the workspace works with another file of this name in its place.
	Optional bool
}

// Files returns the cards, the features and their golden logs. The logs are played afresh, so they fit this engine.
func Files(ctx context.Context) ([]File, error) {
	root := folder(embedded, "files")
	var files []File
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(root, name)
		files = append(files, File{Path: name, Content: string(content)})
		return err
	})
	if err != nil {
		return nil, err
	}
	suite, err := scenario.Load(scenario.Workspace{Features: folder(root, scenario.FeaturesFolder), Cards: folder(root, cards.Folder)}, scenario.Selection{})
	if err != nil {
		return nil, err
	}
	review, failures, err := suite.SurveyGoldens(ctx, nil)
	if err != nil {
		return nil, err
	}
	if len(failures) > 0 {
		return nil, failures[0].Failure
	}
	for _, d := range review.Differences {
		files = append(files, File{Path: d.Path, Content: d.New})
	}
	return files, nil
}

func folder(fsys fs.FS, name string) fs.FS {
	sub, _ := fs.Sub(fsys, name) // only a malformed name is an error
	return sub
}

// Write puts the files that dir lacks into it, and returns their paths. It replaces none. The files depend on each
// other, so it writes nothing if one that is not Optional is there with other content.
func Write(dir string, files []File) (written []string, err error) {
	var missing []File
	var clashes []string
	for _, f := range files {
		name := filepath.Join(dir, filepath.FromSlash(f.Path))
		switch _, err := os.Lstat(name); {
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, f)
		case err != nil:
			return nil, text.FileError(name, err)
		case !f.Optional:
			if content, err := text.ReadFile(name, text.MaxSize); err != nil || content != f.Content {
				clashes = append(clashes, name)
			}
		}
	}
	if len(clashes) > 0 {
		return nil, fmt.Errorf("nothing is written, since it would overwrite %s: choose another folder", strings.Join(clashes, ", "))
	}
	for _, f := range missing {
		if err := atomicfile.WriteFile(filepath.Join(dir, filepath.FromSlash(f.Path)), []byte(f.Content)); err != nil {
			return written, err
		}
		written = append(written, f.Path)
	}
	return written, nil
}
