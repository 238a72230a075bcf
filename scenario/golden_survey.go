package scenario

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/scenario/goldenlog"
)

// SurveyGoldens plays the cases that check a golden log, and compares their logs with the files. It writes nothing.
// A scenario that fails for another reason is among the failures and offers no log; nor does a known bug.
// Progress may be nil.
func (s *Suite) SurveyGoldens(ctx context.Context, progress func(done, total int)) (review *goldenlog.Review, failures []Result, err error) {
	var cases []*Case
	for _, c := range s.Cases {
		if c.Unreadable != nil || !c.KnownBug && c.source.goldenIndex().users[c.Scenario] {
			cases = append(cases, c)
		}
	}
	var mu sync.Mutex
	made := map[*Case][]*goldenlog.Difference{}
	options := Options{golden: func(c *Case, file goldenlog.File, log string) {
		d := compareGolden(file, log)
		d.Scenario = c.label()
		mu.Lock()
		defer mu.Unlock()
		made[c] = append(made[c], d)
	}}
	var results []Result
	err = s.With(cases...).inBatches(ctx, &options, s.direct, func(r *Result) {
		if results = append(results, *r); progress != nil {
			progress(len(results), len(cases))
		}
	})
	if err != nil {
		return nil, nil, err
	}

	first, disputed := map[string]*goldenlog.Difference{}, map[string]bool{}
	for _, r := range results {
		if r.Verdict == Failed {
			failures = append(failures, r)
			continue
		}
		for _, d := range made[r.Case] {
			if other := first[d.Path]; other == nil {
				first[d.Path] = d
			} else if other.New != d.New {
				r.Verdict, r.Again, disputed[d.Path] = Failed, s.again(r.Case), true
				r.Failure = asFailure(r.Case, disputeOf(d.Path, other.Scenario))
				failures = append(failures, r)
			}
		}
	}
	differences, err := s.orphans()
	for name, d := range first {
		if d.Old != d.New && !disputed[name] {
			differences = append(differences, d)
		}
	}
	return goldenlog.NewReview(len(first), differences), failures, err
}

// compareGolden takes a file that is not text, or too large, for one in which everything differs.
func compareGolden(file goldenlog.File, log string) *goldenlog.Difference {
	d := &goldenlog.Difference{File: file, Status: goldenlog.Changed, New: log}
	switch old, err := file.Read(); {
	case errors.Is(err, fs.ErrNotExist):
		d.Status = goldenlog.Missing
	case err != nil:
		d.Old = err.Error() + "\n"
	case old == log:
		d.Old = log // one copy is enough
	default:
		d.Old = old
	}
	return d
}

// orphans finds the golden files that no scenario checks, where the suite's paths cover all that could.
func (s *Suite) orphans() (orphans []*goldenlog.Difference, err error) {
	owners, seen := map[string][]*source{}, map[string]bool{}
	var unseen []string // the golden folders of what can't be read, which may be a folder of features
	for _, src := range s.sources {
		if mirrored, ok := mirror(src.file.Path); ok && src.err != nil {
			unseen = append(unseen, mirrored)
		}
		folder := goldenFolder(src.file.Path)
		owners[folder] = append(owners[folder], src)
	}
	visit := func(name string) {
		if seen[name] || !strings.HasSuffix(name, goldenlog.Suffix) {
			return
		}
		seen[name] = true
		if s.Workspace.behindLink(name) || slices.ContainsFunc(unseen, func(folder string) bool { return strings.HasPrefix(name, folder+"/") }) {
			return
		}
		for _, src := range owners[path.Dir(name)] {
			// What an unreadable feature checks is unknown, so its files stay.
			if _, claimed := src.goldenIndex().claims[path.Base(name)]; claimed || src.err != nil {
				return
			}
		}
		// Where file names ignore letter case, Fog.golden is the file that a scenario checks as fog.golden.
		if lower := path.Join(path.Dir(name), strings.ToLower(path.Base(name))); lower != name && s.Workspace.sameFile(lower, name) &&
			slices.ContainsFunc(owners[path.Dir(name)], func(src *source) bool { return src.goldenIndex().claims[path.Base(lower)].by != nil }) {
			return
		}
		// Beside the folder features/a, golden/a also holds the logs of features/a.feature.
		if len(owners[path.Dir(name)]) == 0 && s.Workspace.hasFeatureFor(path.Dir(name)) {
			return
		}
		d := &goldenlog.Difference{File: s.Workspace.goldenAt(name), Status: goldenlog.Orphan}
		d.Old, _ = d.Read() // only to recognize a rename
		orphans = append(orphans, d)
	}
	scan := func(folder string, deep bool) {
		walkErr := s.Workspace.walk(folder, nil, func(name string) {
			if deep || path.Dir(name) == folder {
				visit(name)
			}
		})
		if !errors.Is(walkErr, fs.ErrNotExist) {
			err = errors.Join(err, walkErr)
		}
	}
	for _, folder := range s.folders {
		if folder == "." {
			folder = FeaturesFolder
		}
		if mirrored, ok := mirror(folder); ok {
			scan(mirrored, true)
		}
	}
	for _, src := range s.sources {
		scan(goldenFolder(src.file.Path), false)
	}
	return orphans, err
}

// behindLink reports whether a golden file is reached through a link to a folder, and so may belong to another feature
// or another project. Only golden/ itself may be a link, to a folder inside the workspace.
func (w Workspace) behindLink(name string) bool {
	if w.Dir == "" {
		return false
	}
	for folder := path.Dir(name); folder != path.Dir(folder); folder = path.Dir(folder) {
		info, err := os.Lstat(w.onDisk(folder))
		linked := err != nil || !info.IsDir()
		top := path.Base(folder) == GoldenFolder || strings.HasSuffix(folder, "-"+GoldenFolder)
		switch {
		case linked && (!top || !w.holds(folder)):
			return true
		case top && !filepath.IsLocal(name):
			return false // the way to another workspace is the user's own
		}
	}
	return false
}

// holds reports whether a path, with all its links followed, is inside the workspace.
func (w Workspace) holds(name string) bool {
	resolve := func(name string) string {
		resolved, _ := filepath.EvalSymlinks(name) // "" is inside nothing
		if abs, err := filepath.Abs(resolved); err == nil && resolved != "" {
			resolved, _ = filepath.EvalSymlinks(abs)
		}
		return resolved
	}
	rel, err := filepath.Rel(resolve(w.Dir), resolve(w.onDisk(name)))
	return err == nil && filepath.IsLocal(rel) && rel != "."
}

// hasFeatureFor reports whether a feature file exists whose logs belong in this golden folder.
func (w Workspace) hasFeatureFor(folder string) bool {
	parts := strings.Split(folder, "/")
	for i, part := range parts {
		if part != GoldenFolder {
			continue
		}
		parts[i] = FeaturesFolder
		if _, err := w.stat(strings.Join(parts, "/") + featureSuffix); err == nil {
			return true
		}
		parts[i] = part
	}
	return false
}

func (w Workspace) sameFile(a, b string) bool {
	infoA, errA := w.stat(a)
	infoB, errB := w.stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
