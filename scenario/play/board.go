package play

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// board is all that a portable check reads, so that one judge serves our engine and what an adapter has observed.
// A check that reads game.s instead is for our engine alone, and has no entry in portableChecks.
type board interface {
	Turn() int32
	Active() engine.Player
	Step() def.Step
	Daytime() def.Daytime
	Seats() int
	InGame() engine.PlayerSet
	Result() engine.Result
	Life(engine.Player) int32
	LandsPlayed(engine.Player) int32
	Pool(engine.Player) def.Mana
	Zone(def.Zone, engine.Player) []engine.Ref
	PhasedOut() []engine.Ref
	Find(engine.Identity) engine.Ref
	Counters(engine.Ref, def.Counter) int32
	AllCounters(engine.Ref) []engine.CounterCount
	Designated(engine.Ref, def.Designation) (n int32, has bool)
	Designations(engine.Ref) []engine.Designation
	IsCommanderGame() bool
	Commanders() []engine.Commander

	alike(db *engine.DB, a, b engine.Ref) bool
	manaValue(*engine.DB, engine.Ref) int32
	baseSize(*engine.DB, engine.Ref) [2]int32
	hasAbilities(*engine.DB, engine.Ref) bool
	keywords(*engine.DB, engine.Ref) []string
	hasKeyword(*engine.DB, engine.Ref, *vocab.Keyword) bool
	hasQuality(*engine.DB, *engine.Object, vocab.Quality) bool
	canSee(*engine.DB, engine.Player, engine.Ref) bool
}

func (g *game) board() board {
	if g.seen != nil {
		return g.seen
	}
	return native{g.s, g.db}
}

func (g *game) inspect(ref engine.Ref) engine.Object {
	if g.seen != nil {
		return g.seen.things[ref].Object
	}
	return engine.Inspect(g.s, g.db, ref)
}

// native is the board of our own engine.
type native struct {
	*engine.State
	db *engine.DB
}

// Designations also has the goading that a continuous effect gives, which the state doesn't store.
func (n native) Designations(r engine.Ref) []engine.Designation {
	list := n.State.Designations(r)
	if r.IsPlayer() {
		return list
	}
	goaders := engine.Inspect(n.State, n.db, r).GoadedBy
	for p := range engine.Player(n.Seats()) {
		if d := (engine.Designation{Kind: def.Goaded, By: p}); goaders.Has(p) && !slices.Contains(list, d) {
			list = append(list, d)
		}
	}
	return list
}

func (n native) alike(db *engine.DB, a, b engine.Ref) bool { return engine.Alike(n.State, db, a, b) }

func (n native) baseSize(db *engine.DB, r engine.Ref) [2]int32 {
	power, toughness := engine.BaseSize(n.State, db, r)
	return [2]int32{power, toughness}
}

func (n native) manaValue(db *engine.DB, r engine.Ref) int32 { return engine.ManaValue(n.State, db, r) }

func (n native) hasAbilities(db *engine.DB, r engine.Ref) bool {
	return engine.HasAbilities(n.State, db, r)
}

func (n native) keywords(db *engine.DB, r engine.Ref) []string {
	return engine.Keywords(n.State, db, r)
}

func (n native) hasKeyword(db *engine.DB, r engine.Ref, k *vocab.Keyword) bool {
	return k.Holds(n.State, db, &engine.Object{Ref: r})
}

func (n native) hasQuality(db *engine.DB, o *engine.Object, q vocab.Quality) bool {
	return q.Holds(vocab.Subject{Object: o, State: n.State, DB: db})
}

func (n native) canSee(db *engine.DB, p engine.Player, r engine.Ref) bool {
	return engine.CanSee(n.State, db, p, r)
}
