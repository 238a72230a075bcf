package play

import (
	"reflect"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
	"github.com/manaproof/manaproof/scenario/wire"
)

// observed is the board that an adapter has reported.
type observed struct {
	said    *wire.Checkpoint
	players []string
	active  engine.Player
	step    def.Step
	daytime def.Daytime
	result  engine.Result
	pools   [engine.MaxPlayers]def.Mana

	things     []thing // by Ref
	byID       map[engine.Identity]engine.Ref
	commanders []engine.Commander
}

// thing is a player or an object.
type thing struct {
	engine.Object
	said         wire.Object
	listed       bool // it is in its zone, and not only mentioned
	counters     []engine.CounterCount
	designations []engine.Designation
}

func (o *observed) Turn() int32                       { return o.said.Board.Turn }
func (o *observed) Active() engine.Player             { return o.active }
func (o *observed) Step() def.Step                    { return o.step }
func (o *observed) Daytime() def.Daytime              { return o.daytime }
func (o *observed) Seats() int                        { return len(o.players) }
func (o *observed) Result() engine.Result             { return o.result }
func (o *observed) Life(p engine.Player) int32        { return *o.said.Board.Players[p].Life }
func (o *observed) LandsPlayed(p engine.Player) int32 { return o.said.Board.Players[p].LandsPlayed }
func (o *observed) Pool(p engine.Player) def.Mana     { return o.pools[p] }
func (o *observed) IsCommanderGame() bool             { return o.said.Board.Commander }
func (o *observed) Commanders() []engine.Commander    { return slices.Clone(o.commanders) }

func (o *observed) Find(id engine.Identity) engine.Ref { return o.byID[id] }

func (o *observed) InGame() (set engine.PlayerSet) {
	for p := range engine.Player(o.Seats()) {
		if o.result.Losses[p] == engine.NotEnded {
			set |= p.Set()
		}
	}
	return set
}

func (o *observed) Zone(zone def.Zone, owner engine.Player) (refs []engine.Ref) {
	for i := range o.things {
		if t := &o.things[i]; t.listed && t.Zone == zone && !t.PhasedOut && (!zone.PerPlayer() || t.Owner == owner) {
			refs = append(refs, t.Ref)
		}
	}
	if zone == def.Library {
		slices.Reverse(refs)
	}
	return refs
}

func (o *observed) PhasedOut() (refs []engine.Ref) {
	for i := range o.things {
		if t := &o.things[i]; t.listed && t.PhasedOut {
			refs = append(refs, t.Ref)
		}
	}
	return refs
}

func (o *observed) AllCounters(r engine.Ref) []engine.CounterCount { return o.things[r].counters }

func (o *observed) Counters(r engine.Ref, kind def.Counter) (n int32) {
	for _, c := range o.things[r].counters {
		if c.Kind == kind {
			n += c.N
		}
	}
	return n
}

func (o *observed) Designations(r engine.Ref) []engine.Designation {
	return slices.Clone(o.things[r].designations)
}

func (o *observed) Designated(r engine.Ref, kind def.Designation) (n int32, has bool) {
	for _, d := range o.things[r].designations {
		if d.Kind == kind {
			return d.N, true
		}
	}
	return 0, false
}

func (o *observed) alike(_ *engine.DB, a, b engine.Ref) bool {
	x, y := o.things[a].said, o.things[b].said
	x.ID, x.Source = y.ID, y.Source
	if t := &o.things[a]; t.Is(def.Land) && !t.Is(def.Creature) && t.Tapped == o.things[b].Tapped {
		x.Is = y.Is // when a land arrived doesn't tell it from another
	}
	return a == b || !a.IsPlayer() && reflect.DeepEqual(x, y)
}

func (o *observed) baseSize(_ *engine.DB, r engine.Ref) [2]int32 {
	return [2]int32{o.things[r].said.BasePower, o.things[r].said.BaseToughness}
}

func (o *observed) manaValue(_ *engine.DB, r engine.Ref) int32 { return o.things[r].said.ManaValue }
func (o *observed) hasAbilities(_ *engine.DB, r engine.Ref) bool {
	return o.things[r].said.HasAbilities
}
func (o *observed) keywords(_ *engine.DB, r engine.Ref) []string { return o.things[r].said.Keywords }

func (o *observed) hasKeyword(_ *engine.DB, r engine.Ref, k *vocab.Keyword) bool {
	return k.Among(o.things[r].said.Keywords)
}

func (o *observed) hasQuality(db *engine.DB, object *engine.Object, q vocab.Quality) bool {
	if q.IsReported() {
		return slices.Contains(o.things[object.Ref].said.Is, q.Text)
	}
	return q.Holds(vocab.Subject{Object: object, DB: db})
}

func (o *observed) canSee(_ *engine.DB, p engine.Player, r engine.Ref) bool {
	return slices.Contains(o.things[r].said.SeenBy, o.players[p])
}

// refusal is what came of the checkpoint's trial: nil if the action is allowed.
func (o *observed) refusal() *fault {
	t := o.said.Trial
	if *t.Allowed {
		return nil
	}
	f := faultf(Refused, lang.Span{}, "the engine refuses it")
	f.refusal = &refusal{unexplained: len(t.Causes) == 0}
	for way, name := range t.Causes {
		c := cause{why: "the engine refuses it", way: int32(way), manaOnly: name == wire.ManaAlone, grounds: ground(engine.GroundCost)}
		for _, g := range [...]engine.Ground{engine.GroundTiming, engine.GroundTarget, engine.GroundRestriction} {
			if g.String() == name {
				c.grounds = ground(g)
			}
		}
		f.refusal.causes = append(f.refusal.causes, c)
	}
	if t.Why != "" {
		f.notef("%s", t.Why)
	}
	return f
}

// placedAs lists the objects of the starting position that an item named there.
func (g *game) placedAs(m matcher) (ids []engine.Identity) {
	for i, p := range g.run.c.start.position.Objects {
		o := asItWas(&engine.Mention{Kind: g.db.ByID[p.Face].Kind, Player: p.Controller, Identity: engine.Identity(i + 1), Face: p.Face, Name: g.db.Name(p.Face)})
		if m.fits(&o) {
			ids = append(ids, o.Identity)
		}
	}
	return ids
}
