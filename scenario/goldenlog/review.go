package goldenlog

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

// Status is how a golden file stands to the log that a scenario makes now.
type Status uint8

// The statuses.
const (
	Changed Status = iota + 1
	Missing
	Renamed // missing, but an orphan holds the same log
	Orphan  // no scenario checks it
)

// Difference is one golden file that is not as it should be.
type Difference struct {
	File
	Status   Status
	Scenario string // its title and place; "" for an orphan
	Old, New string
	From     string // the path of the orphan, if Renamed

	edits   []*Edit
	whole   bool // accepted as a whole
	settled bool // decided as a whole
}

// Change is one distinct change, with every golden file that it touches.
type Change struct {
	Status      Status
	Differences []*Difference
	Edits       []*Edit // of all those files, if Changed
	Kinds       int     // how many kinds of edit always come together in it
}

// Review holds the differences of a suite and what has been accepted of them. Only Write and Prune touch a file.
type Review struct {
	Checked     int           // how many golden files were compared
	Differences []*Difference // all but orphans, by path
	Changes     []*Change     // the widest first
	Orphans     []*Difference // those that were renamed too
}

// NewReview finds the renames among the differences, and groups the rest into changes.
func NewReview(checked int, differences []*Difference) *Review {
	slices.SortFunc(differences, func(a, b *Difference) int { return cmp.Compare(a.Path, b.Path) })
	r := &Review{Checked: checked}
	spare := map[string][]string{} // the paths of orphans, by their logs
	for _, d := range differences {
		if d.Status == Orphan {
			r.Orphans, spare[d.Old] = append(r.Orphans, d), append(spare[d.Old], d.Path)
		} else {
			r.Differences = append(r.Differences, d)
		}
	}
	renamed, missing := &Change{Status: Renamed}, &Change{Status: Missing}
	for _, d := range r.Differences {
		switch from := spare[d.New]; {
		case d.Status == Changed:
			d.edits = edits(d)
		case len(from) > 0:
			d.Status, d.From, spare[d.New] = Renamed, from[0], from[1:]
			renamed.Differences = append(renamed.Differences, d)
		default:
			missing.Differences = append(missing.Differences, d)
		}
	}
	r.Changes = slices.DeleteFunc(append(group(r.Differences), renamed, missing), func(c *Change) bool { return len(c.Differences) == 0 })
	return r
}

// group makes a change of each kind of edit. Kinds that touch exactly the same files are one change:
// an event, say, and its mark on the final position.
func group(differences []*Difference) []*Change {
	touched := map[string][]int{}
	for i, d := range differences {
		for _, e := range d.edits {
			if files := touched[e.kind]; len(files) == 0 || files[len(files)-1] != i {
				touched[e.kind] = append(files, i)
			}
		}
	}
	var changes []*Change
	byKind, byFiles := map[string]*Change{}, map[string]*Change{}
	for _, d := range differences {
		for _, e := range d.edits {
			if byKind[e.kind] == nil {
				files := fmt.Sprint(touched[e.kind])
				if byFiles[files] == nil {
					change := &Change{Status: Changed}
					for _, i := range touched[e.kind] {
						change.Differences = append(change.Differences, differences[i])
					}
					changes, byFiles[files] = append(changes, change), change
				}
				byKind[e.kind] = byFiles[files]
				byKind[e.kind].Kinds++
			}
			byKind[e.kind].Edits = append(byKind[e.kind].Edits, e)
		}
	}
	slices.SortStableFunc(changes, func(a, b *Change) int { return len(b.Differences) - len(a.Differences) })
	return changes
}

// Examples returns the first edit of each kind in the change.
func (c *Change) Examples() []*Edit {
	var examples []*Edit
	seen := map[string]bool{}
	for _, e := range c.Edits {
		if !seen[e.kind] {
			examples, seen[e.kind] = append(examples, e), true
		}
	}
	return examples
}

// Accept takes the change in every file that has not been settled by itself.
func (c *Change) Accept() {
	for _, e := range c.Edits {
		e.accepted = true
	}
	for _, d := range c.Differences {
		d.whole = d.whole || c.Status != Changed && !d.settled
	}
}

// Settle takes the whole new log, or keeps the whole old one, whatever is decided about its changes.
func (d *Difference) Settle(accept bool) { d.whole, d.settled = accept, true }

// Settled reports whether Settle has been called.
func (d *Difference) Settled() bool { return d.settled }

// Resolved reports whether all of the new log is accepted.
func (d *Difference) Resolved() bool { return d.accepted() == d.New }

// accepted is the file's text with the accepted edits made.
func (d *Difference) accepted() string {
	switch {
	case d.whole:
		return d.New
	case d.settled || !slices.ContainsFunc(d.edits, func(e *Edit) bool { return e.accepted }):
		return d.Old
	}
	old, done := lines(d.Old), 0
	var result []string
	for _, e := range d.edits {
		if e.accepted {
			result = append(append(result, old[done:e.Line-1]...), e.New...)
			done = e.Line - 1 + len(e.Old)
		}
	}
	return strings.Join(append(result, old[done:]...), "\n") + "\n"
}

// writers is how many files are written at once: each waits for the disk, not for a core.
const writers = 16

// Write saves what has been accepted, and returns how many files it wrote. However it ends, each file is whole:
// either as it was or as accepted. If one is read-only, none is written.
func (r *Review) Write(ctx context.Context) (int, error) {
	for _, d := range r.Differences {
		if err := d.changeable("written"); err != nil && d.accepted() != d.Old {
			return 0, err
		}
	}
	var written atomic.Int64
	group, stop := errgroup.WithContext(ctx)
	group.SetLimit(writers)
	for _, d := range r.Differences {
		group.Go(func() error {
			content := d.accepted()
			if content == d.Old || stop.Err() != nil {
				return nil
			}
			err := atomicfile.WriteFile(d.Disk, []byte(content))
			if err == nil {
				written.Add(1)
			}
			return err
		})
	}
	err := cmp.Or(group.Wait(), ctx.Err())
	return int(written.Load()), err
}

// Prune removes the orphans, and a feature's folder once it is empty.
func (r *Review) Prune() error {
	for _, d := range r.Orphans {
		if err := d.changeable("removed"); err != nil {
			return err
		}
	}
	for _, d := range r.Orphans {
		if err := os.Remove(d.Disk); err != nil {
			return err
		}
		if folder := filepath.Dir(d.Disk); filepath.Base(folder) != "golden" {
			if info, err := os.Lstat(folder); err == nil && info.IsDir() {
				_ = os.Remove(folder) // fails, as it should, while anything is left in it
			}
		}
	}
	return nil
}
