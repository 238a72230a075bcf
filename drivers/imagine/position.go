// Package imagine builds a whole game from one player's view, with guesses for what is hidden. It is how a client at a
// table gets something to search on, or to save as a scenario. Lasting effects and the turn's past are not in a view,
// so what it builds is plausible, not exact.
package imagine

import (
	"errors"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// A sketch is a Position, with the id that each of its objects has in the view, or 0 for a guess.
type sketch struct {
	engine.Position
	db         *engine.DB
	ids        []engine.ViewID
	hosts      []engine.ViewID
	guess      func(owner engine.Player) engine.FaceID
	commanders []commander
}

// A commander is one whose card the view shows, by its id there.
type commander struct {
	engine.Commander
	id engine.ViewID
}

func (k *sketch) findCommanders(view *engine.PlayerView) {
	for _, c := range view.Commanders {
		seat := &view.Players[c.Owner]
		card, _ := k.db.Lookup(c.Name)
		for _, o := range slices.Concat(view.Battlefield, view.Stack, view.Exile, view.Command, seat.Graveyard, seat.Hand, seat.Library) {
			// A commander that is a copy of something else has another name, and is told by its owner if it has no partner.
			face, _ := k.db.Lookup(o.Name)
			alone := !slices.ContainsFunc(view.Commanders, func(other engine.CommanderView) bool { return other.Owner == c.Owner && other.Name != c.Name })
			if o.Commander && o.Owner == c.Owner && (alone || k.db.CardOf(face) == k.db.CardOf(card)) {
				found := commander{engine.Commander{Owner: c.Owner, Casts: c.Casts}, o.ID}
				copy(found.Damage[:], c.Damage)
				k.commanders = append(k.commanders, found)
				break
			}
		}
	}
}

var errNoPriority = errors.New("a position starts where a player gets priority, from the first upkeep to an end step")

// Position is the view's board at the first priority of its step, with a Filler for each hidden card. It leaves out
// the stack and combat, and any permanent that could not stay without an effect.
func Position(db *engine.DB, view *engine.PlayerView) (*engine.Position, error) {
	k, err := newSketch(db, view, func(engine.Player) engine.FaceID { return engine.Filler })
	if err != nil {
		return nil, err
	}
	return &k.Position, k.settle(new(engine.State))
}

func newSketch(db *engine.DB, view *engine.PlayerView, guess func(engine.Player) engine.FaceID) (*sketch, error) {
	if view.Turn == 0 || view.Step == def.StepUntap || view.Step == def.StepCleanup || view.Result.Over() {
		return nil, errNoPriority
	}
	k := &sketch{db: db, guess: guess, Position: engine.Position{Players: make([]engine.PlayerPosition, len(view.Players)),
		Commander: view.Commander, Turn: view.Turn, Active: view.Active, Step: view.Step, Daytime: view.Daytime}}
	k.findCommanders(view)
	k.place(def.Battlefield, view.Battlefield)
	phased := len(k.Objects)
	k.place(def.Battlefield, view.PhasedOut)
	for i := range k.Objects[phased:] {
		k.Objects[phased+i].PhasedOut = true
	}
	k.place(def.Exile, view.Exile)
	k.place(def.Command, view.Command)
	for p := range engine.Player(len(view.Players)) {
		seat := &view.Players[p]
		k.Players[p] = engine.PlayerPosition{Life: seat.Life, LandsPlayed: seat.LandsPlayed, Mana: seat.Pool, Designations: seat.Designations, Loss: view.Result.Losses[p]}
		for _, c := range counters(seat.Counters) {
			switch c.Kind {
			case def.Energy:
				k.Players[p].Energy = c.N
			case def.Poison:
				k.Players[p].Poison = c.N
			}
		}
		k.place(def.Graveyard, seat.Graveyard)
		k.place(def.Sideboard, seat.Sideboard)
		k.fill(def.Hand, p, seat.Hand, seat.HandSize)
		k.fill(def.Library, p, seat.Library, seat.LibrarySize)
	}
	return k, nil
}

func (k *sketch) add(p engine.Placement, id, host engine.ViewID) {
	k.Objects, k.ids, k.hosts = append(k.Objects, p), append(k.ids, id), append(k.hosts, host)
}

func (k *sketch) fill(zone def.Zone, owner engine.Player, seen []engine.ObjectView, size int) {
	before := len(k.Objects)
	k.place(zone, seen)
	for len(k.Objects) < before+min(size, engine.MaxObjects) {
		k.add(engine.Placement{Face: k.guess(owner), Zone: zone, Owner: owner, Controller: owner}, 0, 0)
	}
}

func (k *sketch) place(zone def.Zone, objects []engine.ObjectView) {
	for i := range objects {
		o := &objects[i]
		face, known := k.face(o)
		if printed := k.db.Printed(face); !known || zone == def.Battlefield && !printed.Is(def.PermanentTypes) || zone != def.Battlefield && o.Kind == engine.KindToken {
			continue
		}
		p := engine.Placement{Face: face, Zone: zone, Owner: o.Owner, Controller: o.Owner}
		if zone == def.Battlefield {
			p.Controller, p.Tapped, p.SummoningSick, p.Damage, p.Counters = o.Player, o.Tapped, o.SummoningSick, o.Damage, counters(o.Counters)
			p.Designations = o.Designations
		}
		if o.Protector.Kind == engine.KindPlayer {
			p.Protector = o.Protector.Player.Set()
		}
		k.add(p, o.ID, o.AttachedTo.ID)
	}
}

// face finds an object by its name. Of tokens that share one, it takes that of the same size if there is one.
func (k *sketch) face(o *engine.ObjectView) (engine.FaceID, bool) {
	var kin []engine.FaceID
	switch o.Kind {
	case engine.KindToken:
		kin = k.db.Tokens()
	case engine.KindEmblem:
		kin = k.db.Emblems()
	}
	face, known := k.db.Lookup(o.Name)
	for _, f := range kin {
		if k.db.Name(f) != o.Name {
			continue
		}
		if printed := k.db.Printed(f); !known || printed.Power == o.Power && printed.Toughness == o.Toughness {
			face, known = f, true
		}
	}
	if !known {
		return engine.Filler, false
	}
	return face, true
}

func counters(named []engine.NamedCount) (list []engine.CounterCount) {
	for _, c := range named {
		list = append(list, engine.CounterCount{Kind: def.CounterOf(c.Name), N: c.N})
	}
	return list
}

// settle sets s to the position, less whatever state-based actions would not let be.
func (k *sketch) settle(s *engine.State) error {
	for {
		for i, host := range k.hosts {
			if host != 0 {
				k.Objects[i].AttachedTo = engine.Identity(slices.Index(k.ids, host) + 1)
			}
		}
		k.Commanders = nil
		for _, c := range k.commanders {
			if c.Identity = engine.Identity(slices.Index(k.ids, c.id) + 1); c.Identity > 0 {
				k.Commanders = append(k.Commanders, c.Commander)
			}
		}
		err := engine.SetPosition(s, k.db, &k.Position)
		unstable, ok := errors.AsType[*engine.UnstableError](err)
		if !ok || unstable.Identity == 0 {
			return err
		}
		if i := int(unstable.Identity) - 1; k.Objects[i].Damage > 0 {
			k.Objects[i].Damage = 0
		} else {
			k.Objects, k.ids, k.hosts = slices.Delete(k.Objects, i, i+1), slices.Delete(k.ids, i, i+1), slices.Delete(k.hosts, i, i+1)
		}
	}
}
