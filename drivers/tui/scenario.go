package tui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/manaproof/manaproof/drivers/imagine"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/scenario/invariant"
	"github.com/manaproof/manaproof/scenario/transcribe"
)

// A notice is a line for the foot of the screen.
type notice string

// saveScenario writes a new file. It runs beside the screen, and reads only its Options.
func (o *Options) saveScenario(sight table.Sight) notice {
	if sight.View == nil {
		return "There is no position yet"
	}
	var base string
	for n := 1; base == "" || exists(base+".feature") || exists(base+".log"); n++ {
		base = filepath.Join(o.Scenarios, fmt.Sprintf("position-%d", n))
	}
	title, remark := fmt.Sprintf("Game %d on turn %d", sight.Game, sight.View.Turn), ""
	err := invariant.Guard(func() (err error) {
		var f *transcribe.Feature
		if scribe := transcribe.New(o.Env.Whole(), nil); o.Log != nil {
			log := o.Log()
			if f, err = scribe.Point(log, len(log.Actions), title); err != nil {
				return errors.Join(fmt.Errorf("see %s.log: %w", base, err), log.SavePrivately(base+".log"))
			}
		} else {
			position, err := imagine.Position(o.Env.Whole().DB, sight.View)
			if err != nil {
				return err
			}
			if f, err = scribe.Position(position, title); err != nil {
				return err
			}
			f.Text = "# From one seat's view: a hidden card is a Filler, and the stack, combat and lasting effects are left out.\n" + f.Text
			remark = ", as far as your view shows it"
		}
		return atomicfile.WriteFile(base+".feature", []byte(f.Text))
	})
	if err != nil {
		return notice("No scenario: " + err.Error())
	}
	return notice("Saved " + base + ".feature" + remark)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
