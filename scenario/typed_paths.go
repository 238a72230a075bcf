package scenario

import (
	"io/fs"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// cutLine splits FILE:LINE. The line is -1 if there is none.
func cutLine(arg string) (string, int) {
	// A place copied from a message may end in a column and a colon.
	name, line := strings.TrimSuffix(arg, ":"), -1
	for range 2 {
		if i := strings.LastIndexByte(name, ':'); i >= 0 {
			if n, err := strconv.ParseUint(name[i+1:], 10, 31); err == nil {
				name, line = name[:i], int(n)
			}
		}
	}
	if line < 0 {
		return arg, -1
	}
	return name, line
}

// Spell returns a path that a user typed as messages show it: with slashes and, inside the workspace, relative to it and
// in the letter case that the files have. So Features\Combat.feature has the golden logs of features/combat.feature.
func (w Workspace) Spell(typed string) string { return w.speller().spell(typed) }

// A speller lists each folder once, however many paths lead through it.
type speller struct {
	Workspace
	listed map[string][]string
}

func (w Workspace) speller() speller { return speller{w, map[string][]string{}} }

func (s speller) spell(typed string) string {
	name := s.clean(typed)
	if !filepath.IsLocal(name) {
		return name
	}
	spelled := "."
	for part := range strings.SplitSeq(name, "/") {
		if names := s.list(spelled); !slices.Contains(names, part) {
			alike := slices.DeleteFunc(slices.Clone(names), func(n string) bool { return !strings.EqualFold(n, part) })
			if len(alike) == 1 {
				part = alike[0]
			}
		}
		spelled = path.Join(spelled, part)
	}
	return spelled
}

func (s speller) list(folder string) []string {
	names, ok := s.listed[folder]
	if !ok {
		entries, _ := fs.ReadDir(s.locate(folder)) // whoever opens the path reports what is wrong with it
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		s.listed[folder] = names
	}
	return names
}

// expand returns the paths that a typed one stands for. The shells of Windows leave * and ? to the program.
func (s speller) expand(typed string) []string {
	name := s.spell(typed)
	folder, pattern := path.Dir(name), path.Base(name)
	if !strings.ContainsAny(pattern, "*?") || slices.Contains(s.list(folder), pattern) {
		return []string{name}
	}
	var matches []string
	for _, entry := range s.list(folder) {
		if ok, _ := path.Match(strings.ToLower(pattern), strings.ToLower(entry)); ok && entry[0] != '.' {
			matches = append(matches, path.Join(folder, entry))
		}
	}
	if matches == nil {
		return []string{name}
	}
	return matches
}

// notFound adds to the error for a path that is not there the feature file that may be meant.
func (w Workspace) notFound(name string, err error) error {
	stem := func(name string) string {
		return strings.TrimSuffix(path.Base(strings.ReplaceAll(name, `\`, "/")), featureSuffix)
	}
	var stems, files []string
	_ = w.walk(FeaturesFolder, nil, func(file string) { // without the folder there is nothing to suggest
		if isFeature(file) {
			stems, files = append(stems, stem(file)), append(files, file)
		}
	})
	var faults diag.List
	faults.Append(err)
	if nearest, ok := text.Nearest(stem(name), stems); ok {
		return faults[0].Note("Did you mean %s?", files[slices.Index(stems, nearest)])
	}
	if strings.Contains(name, " ") && !strings.ContainsAny(name, "/.") {
		return faults[0].Note("This takes a path. `manaproof test` also selects scenarios by --name and by --card.")
	}
	return err
}

// ShellWord quotes a word, if need be, so that this system's shell passes it on unchanged.
func ShellWord(word string) string { return shellWord(word, runtime.GOOS == "windows") }

func shellWord(word string, windows bool) string {
	safe := "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:"
	if !windows {
		safe += "@,"
	}
	switch {
	case word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < 128 && !strings.ContainsRune(safe, r) }):
		return word
	case !windows:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case strings.ContainsAny(word, "\"$%`"): // no quoting serves both cmd and PowerShell, so this is PowerShell's
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	case strings.HasSuffix(word, `\`): // which would escape the quote
		word += `\`
	}
	return `"` + word + `"`
}
