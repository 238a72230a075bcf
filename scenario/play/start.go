package play

import (
	"errors"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
)

// start is how a scenario's game begins.
type start struct {
	position    engine.Position
	newGame     *engine.Setup // if set, position only lists the decks' cards
	objects     []*setup.Object
	lifeOrigins [engine.MaxPlayers]setup.Origin
	picks       []pick
	chances     []*step
}

// begin sets the game up and plays it to the first Request that the script doesn't answer.
func (r *Run) begin() *fault {
	c, g := r.c, &r.main
	*g = game{run: r, s: g.s, db: c.db}
	if g.s == nil {
		g.s = new(engine.State)
	}
	if v := r.options.Variant; v != nil {
		if v.of != c.db || v.db == nil {
			return faultf(BadScenario, lang.Span{}, "the variant is not set for this scenario")
		}
		g.db = v.db
	}
	g.s.Settings = engine.Settings{OrderGraveyards: c.ordering}
	g.s.Record(nil)
	if r.recording() {
		g.s.Record(&r.journal)
	}
	if err := r.setUp(); err != nil {
		return c.start.explain(c, err)
	}
	r.started = true
	if r.recording() {
		if r.initial == nil {
			r.initial = new(engine.State)
		}
		g.s.CloneInto(r.initial)
		r.tape.reset(g.db)
	}
	if c.audited {
		r.watch()
	}
	if f := g.advance(nil); f != nil {
		return f
	}
	f := g.settle()
	r.begun, r.tape.given = true, len(r.tape.ends)
	return f
}

func (r *Run) setUp() error {
	c, g := r.c, &r.main
	if c.start.newGame != nil {
		game := *c.start.newGame
		game.Decks = slices.Clone(game.Decks)
		for seat, deck := range game.Decks {
			game.Decks[seat] = engine.Deck{Main: r.rebindAll(deck.Main), Sideboard: r.rebindAll(deck.Sideboard), Commanders: r.rebindAll(deck.Commanders)}
		}
		return engine.Start(g.s, g.db, &game)
	}
	position := c.start.position
	if g.db != c.db {
		r.placements = append(r.placements[:0], position.Objects...)
		position.Objects = r.placements
		for i := range position.Objects {
			position.Objects[i].Face = r.rebind(position.Objects[i].Face)
		}
	}
	return engine.SetPosition(g.s, g.db, &position)
}

func (r *Run) rebindAll(faces []engine.FaceID) []engine.FaceID {
	faces = slices.Clone(faces)
	for i, face := range faces {
		faces[i] = r.rebind(face)
	}
	return faces
}

// rebind finds a face in the variant that is played, where a changed card's other faces have new numbers.
func (r *Run) rebind(face engine.FaceID) engine.FaceID {
	from, to := r.c.db, r.main.db
	if from == to || face == engine.Filler {
		return face
	}
	name := from.Name(face)
	if card, ok := from.Lookup(name); ok && card == face {
		if card, ok = to.Lookup(name); ok {
			return card
		}
	}
	return face
}

func (st *start) explain(c *Compiled, err error) *fault {
	unstable, ok := errors.AsType[*engine.UnstableError](err)
	if !ok {
		return faultf(BadScenario, lang.Span{}, "the position can't be set up: %v", err)
	}
	var subject string
	var origin setup.Origin
	if unstable.Identity == 0 {
		subject, origin = c.players[unstable.Player], st.lifeOrigins[unstable.Player]
	} else {
		o := st.objects[unstable.Identity-1]
		subject, origin = text.Quote(c.db.Name(o.Face)), o.Origin
	}
	return faultf(BadScenario, lang.Span{}, "the position could not last: %s %s (%s)", subject, unstable.Why, unstable.Rule).
		notef("State-based actions would change it before anyone had priority.").from(origin)
}
