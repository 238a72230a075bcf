package play

import "github.com/manaproof/manaproof/engine"

// reasons is a set of the reasons for a Request, however many the engine has.
type reasons [engine.ReasonLimit]bool

func (set *reasons) add(r engine.Reason)      { set[r] = true }
func (set *reasons) has(r engine.Reason) bool { return set[r] }
