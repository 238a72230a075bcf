package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/feature"
)

// ErrNoScenarios is the cause of the error for a selection that holds nothing, which never counts as a success.
var ErrNoScenarios = errors.New("no scenarios")

// Selection narrows a workspace's scenarios. Its zero value takes all under features/.
type Selection struct {
	Paths []string // files, folders or FILE:LINE, relative to the workspace
	Tags  string   // a tag expression
	Name  string   // part of a title, or a regular expression
	Card  string   // the scenarios offered as proof of this card
	// RealCards leaves out the scenarios with fixtures. Cards, if set, does so too, and keeps only those whose cards it lists.
	RealCards bool
	Cards     CardList
	// Shard, from 1, is the one to take of Shards equal parts.
	Shard, Shards int
}

// A target is one feature file, and which lines of it are wanted.
type target struct {
	path  string
	whole bool
	lines []int
	// skipped is the fault of an entry of a folder whose scenarios would be passed over in silence.
	skipped error
}

const featureSuffix = ".feature"

// isFeature also takes the ending that some editors add, since a file that is skipped would go unnoticed.
func isFeature(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), featureSuffix)
}

// isMisnamed reports whether a file's ending is a slip for that of a feature. A backup's, such as .feature~, is not.
func isMisnamed(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	if isFeature(name) || len(ending) < len(featureSuffix)-1 || strings.Trim(ending[1:], "abcdefghijklmnopqrstuvwxyz") != "" {
		return false
	}
	meant, near := text.Nearest(ending, []string{featureSuffix, ".gherkin"})
	return near && meant[1] == ending[1] && ending != ".fixture"
}

// whySkipped is the fault of an entry that is no feature file and may yet stand for scenarios, or nil.
func (w Workspace) whySkipped(name string) error {
	if isFeature(name) {
		return nil
	}
	if isMisnamed(name) {
		return diag.New(name, 0, "its scenarios don't run, since its name doesn't end in %s", featureSuffix).Note("Rename it.")
	}
	if _, err := w.stat(name); err != nil {
		return diag.New(name, 0, "this link leads nowhere, so no scenario behind it runs").Note("Restore what it leads to, or remove it.")
	}
	return nil
}

// targets lists each file once, in the order of the paths, and returns the folders among those too.
func (w Workspace) targets(paths []string) (files []*target, folders []string, err error) {
	if len(paths) == 0 {
		if w.Features == nil {
			return nil, nil, fmt.Errorf("%w: there is no %s folder here, and no path is given", ErrNoScenarios, FeaturesFolder)
		}
		paths = []string{FeaturesFolder}
	}
	byPath := map[string]*target{}
	add := func(name string, line int) {
		t := byPath[name]
		if t == nil {
			t = &target{path: name}
			byPath[name], files = t, append(files, t)
		}
		if line < 0 {
			t.whole = true
		} else {
			t.lines = append(t.lines, line)
		}
	}
	var names []string
	var lines []int
	speller := w.speller()
	for _, arg := range paths {
		typed, line := cutLine(arg)
		for _, name := range speller.expand(typed) {
			names, lines = append(names, name), append(lines, line)
		}
	}
	for i, name := range names {
		line := lines[i]
		info, err := w.stat(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, nil, w.notFound(name, err)
		case err != nil:
			return nil, nil, err
		case !info.IsDir():
			add(name, line)
			continue
		case line >= 0:
			return nil, nil, fmt.Errorf("%s is a folder, and has no line %d", name, line)
		}
		found := false
		err = w.walk(name, nil, func(file string) {
			if skipped := w.whySkipped(file); skipped != nil || isFeature(file) {
				add(file, -1)
				found, byPath[file].skipped = true, skipped
			}
		})
		if err != nil {
			return nil, nil, err
		}
		if !found {
			return nil, nil, fmt.Errorf("%w: %s holds no %s file", ErrNoScenarios, name, featureSuffix)
		}
		folders = append(folders, name)
	}
	return files, folders, nil
}

// pick returns the scenarios of a file that the target wants.
func (t *target) pick(f *feature.File) ([]*feature.Scenario, error) {
	for _, line := range t.lines {
		if !slices.ContainsFunc(f.Scenarios, func(s *feature.Scenario) bool { return s.Covers(line) }) {
			return nil, fmt.Errorf("%w: line %d of %s is not part of one", ErrNoScenarios, line, t.path)
		}
	}
	if t.whole {
		return f.Scenarios, nil
	}
	return slices.DeleteFunc(slices.Clone(f.Scenarios), func(s *feature.Scenario) bool {
		return !slices.ContainsFunc(t.lines, s.Covers)
	}), nil
}

// filters returns the tests that a selected scenario passes.
func (sel Selection) filters(pool *cards.Pool) (filters []func(*feature.Scenario) bool, err error) {
	if sel.Shards < 0 || sel.Shards > 0 && (sel.Shard < 1 || sel.Shard > sel.Shards) {
		return nil, fmt.Errorf("there is no shard %d of %d: shards count from 1", sel.Shard, sel.Shards)
	}
	if sel.Tags != "" {
		filter, err := feature.ParseTagFilter(sel.Tags)
		if err != nil {
			return nil, err
		}
		filters = append(filters, filter)
	}
	if sel.Name != "" {
		part := text.Fold(sel.Name)
		pattern, _ := regexp.Compile("(?i)" + sel.Name) // nil for a name such as "+1/+1 (twice"
		filters = append(filters, func(s *feature.Scenario) bool {
			return strings.Contains(text.Fold(s.Title()), part) || pattern != nil && (pattern.MatchString(s.Title()) || pattern.MatchString(s.Name))
		})
	}
	if sel.Card != "" {
		card, err := findCard(pool, sel.Card)
		if err != nil {
			return nil, err
		}
		filters = append(filters, func(s *feature.Scenario) bool {
			return slices.ContainsFunc(s.Proves, func(slug feature.Mark) bool {
				proved, _ := pool.Find(slug.Value)
				return proved == card
			})
		})
	}
	return filters, nil
}

// findCard returns a card's block, whether or not it loads.
func findCard(pool *cards.Pool, name string) (*cards.Entry, error) {
	if card, ok := pool.Find(name); ok {
		return card, nil
	}
	return pool.Lookup(name)
}

func (sel Selection) String() string {
	var parts []string
	if sel.Tags != "" {
		parts = append(parts, fmt.Sprintf("the tags %q", sel.Tags))
	}
	if sel.Name != "" {
		parts = append(parts, fmt.Sprintf("the name %q", sel.Name))
	}
	if sel.Card != "" {
		parts = append(parts, "the tag @proves:"+text.Slug(sel.Card))
	}
	if sel.Cards != nil {
		parts = append(parts, "the list of cards")
	} else if sel.RealCards {
		parts = append(parts, "the filter for real cards")
	}
	if sel.Shards > 0 {
		parts = append(parts, fmt.Sprintf("shard %d of %d", sel.Shard, sel.Shards))
	}
	return strings.Join(parts, " and ")
}
