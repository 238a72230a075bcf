package scenario

import (
	"fmt"
	"testing"

	"github.com/manaproof/manaproof/scenario/goldenlog"
)

// An updater carries out "go test -update". It holds a scenario's logs back until the scenario has passed.
type updater struct {
	offered []offeredLog
	saved   map[string]offeredLog // by path
}

type offeredLog struct {
	by   *Case
	file goldenlog.File
	log  string
}

// newUpdater returns nil unless golden logs are to be updated.
func newUpdater(t *testing.T) *updater {
	t.Helper()
	switch {
	case !goldenlog.UpdateAsked():
		return nil
	case goldenlog.InCI():
		t.Log("-update writes no golden log in CI: each is compared with its file")
		return nil
	}
	return &updater{saved: map[string]offeredLog{}}
}

// adjust returns the options that a case is run with. The log of a known bug is compared, and never rewritten.
func (u *updater) adjust(options Options, c *Case) *Options {
	if u != nil && !c.KnownBug {
		u.offered = nil
		options.golden = func(c *Case, file goldenlog.File, log string) {
			u.offered = append(u.offered, offeredLog{c, file, log})
		}
	}
	return &options
}

// save writes the logs of the case that has just passed.
func (u *updater) save(t *testing.T) {
	t.Helper()
	if u == nil {
		return
	}
	for _, o := range u.offered {
		if other, shared := u.saved[o.file.Path]; shared && other.log != o.log {
			t.Error(disputeOf(o.file.Path, other.by.label()))
			continue
		}
		u.saved[o.file.Path] = o
		if written, err := o.file.Update(t, o.log); err != nil {
			t.Error(err)
		} else if written {
			t.Log("wrote " + o.file.Path)
		}
	}
}

func disputeOf(path, other string) error {
	return fmt.Errorf("%s is also checked by %s, with another log", path, other)
}

// label is a case's title and place.
func (c *Case) label() string { return c.Title() + " (" + c.Place() + ")" }
