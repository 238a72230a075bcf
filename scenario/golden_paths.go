package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/feature"
	"github.com/manaproof/manaproof/scenario/goldenlog"
	"github.com/manaproof/manaproof/scenario/lang"
)

// mirror is the place under golden/ of a path under features/, in this workspace or in another.
func mirror(name string) (string, bool) {
	parts := strings.Split(name, "/")
	i := slices.Index(parts, FeaturesFolder)
	if i < 0 {
		return "", false
	}
	for j := i + 1; i > 0 && j < len(parts); j++ {
		if parts[j] == FeaturesFolder {
			i = j
		}
	}
	parts[i] = GoldenFolder
	return strings.Join(parts, "/"), true
}

// goldenFolder holds a feature's golden files: golden/a/b for features/a/b.feature, and b-golden beside any other b.feature.
func goldenFolder(featurePath string) string {
	folder, base := path.Split(featurePath)
	base = strings.TrimSuffix(base, path.Ext(base))
	if mirrored, ok := mirror(path.Clean(folder)); ok {
		return path.Join(mirrored, base)
	}
	return path.Join(folder, base+"-"+GoldenFolder)
}

// goldenName is the file for a golden step that gives a name, or else for the scenario's nth step that gives none.
func goldenName(sc *feature.Scenario, name string, n int) string {
	switch {
	case name != "":
		return goldenlog.FileName(strings.TrimSuffix(name, goldenlog.Suffix))
	case n > 1:
		return goldenlog.FileName(sc.Title() + " part " + strconv.Itoa(n))
	}
	return goldenlog.FileName(sc.Title())
}

func (s *Suite) goldenFile(c *Case, name string, n int) goldenlog.File {
	return s.Workspace.goldenAt(path.Join(goldenFolder(c.File), goldenName(c.Scenario, name, n)))
}

func (w Workspace) goldenAt(name string) goldenlog.File {
	fsys, inside := w.locate(name)
	return goldenlog.File{Path: name, FS: fsys, Name: inside, Disk: w.onDisk(name)}
}

// A goldenIndex says which golden files the scenarios of one feature check, whether or not they are selected or compile.
type goldenIndex struct {
	once       sync.Once
	claims     map[string]claim // by file name; the first
	users      map[*feature.Scenario]bool
	collisions map[*feature.Scenario]*diag.Diagnostic
}

type claim struct {
	by    *feature.Scenario
	named bool
}

func (src *source) goldenIndex() *goldenIndex {
	index := &src.goldens
	index.once.Do(func() {
		index.claims, index.users, index.collisions = map[string]claim{}, map[*feature.Scenario]bool{}, map[*feature.Scenario]*diag.Diagnostic{}
		for _, sc := range src.file.Scenarios {
			index.add(sc)
		}
	})
	return index
}

func (index *goldenIndex) add(sc *feature.Scenario) {
	own := 0
	for _, step := range sc.Steps {
		if !strings.Contains(text.Fold(step.Text), "golden") {
			continue
		}
		command, err := lang.Parse(lang.Then, step.Text)
		if err != nil || command.Op != lang.LogMatches {
			continue
		}
		name := ""
		if len(command.Words) > 0 {
			name = command.Words[0].Text
		}
		if name == "" {
			own++
		}
		file := goldenName(sc, name, own)
		index.users[sc] = true
		switch first, taken := index.claims[file]; {
		case !taken:
			index.claims[file] = claim{sc, name != ""}
		case name == "" || !first.named: // scenarios share a file only by naming it
			for _, pair := range [][2]*feature.Scenario{{sc, first.by}, {first.by, sc}} {
				index.collisions[pair[0]] = diag.New(sc.File, pair[0].Line, "this scenario and the one on line %d would have the same golden file, %s",
					pair[1].Line, path.Join(goldenFolder(sc.File), file)).Note(`Rename one, or write: the log matches golden "NAME"`)
			}
		}
	}
}

func (s *Suite) goldenCollision(c *Case) error {
	if d := c.source.goldenIndex().collisions[c.Scenario]; d != nil {
		return d
	}
	return nil
}

// explainGolden adds what to do about a log that doesn't match.
func (s *Suite) explainGolden(c *Case, file goldenlog.File, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the golden file %s is missing\nTo write it: manaproof golden update %s", file.Path, ShellWord(c.Place()))
	}
	return fmt.Errorf("%w\nTo accept or reject this: manaproof golden review %s", err, ShellWord(c.File))
}
