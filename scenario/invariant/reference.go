package invariant

import "github.com/manaproof/manaproof/engine"

// FollowInReferenceMode checks a game that has just been given an answer. Earlier is its clone from before that, which
// gets the same answer with the engine's caches and shortcuts switched off.
func (e *Engine) FollowInReferenceMode(s, earlier *engine.State, db *engine.DB, choice engine.Choice) error {
	return e.followInReferenceMode(s, earlier, db, Answer(choice))
}

func (e *Engine) followInReferenceMode(s, earlier *engine.State, db *engine.DB, move Move) error {
	earlier.Settings.Reference = true
	if _, err := e.Make(earlier, db, move); err != nil {
		return violated(ModesDiffer, "in the reference mode, %v", err)
	}
	if err := engine.Compare(s, earlier, db); err != nil {
		return violated(ModesDiffer, "%v", err)
	}
	return nil
}
