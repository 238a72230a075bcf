// Package setup builds a scenario's starting position. Given facts and YAML setups add to one Position, which then
// becomes the engine's.
package setup

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// Origin is where something was written.
type Origin struct {
	Step   int    // index of the scenario's step
	File   string // with Line and Source, the line of a YAML setup; empty for the step itself
	Line   int
	Source string
}

// Object is one card or token of a Position.
type Object struct {
	engine.Placement
	Identity engine.Identity // set by Build
	Origin   Origin          // of the last thing said about it

	host      *Object
	guests    int
	commander *engine.Commander // what has been counted of it, if it is one
}

// Answer is one entry of the script.
type Answer struct {
	Player engine.Player
	Reason engine.Reason
	Items  []lang.Item
	Origin Origin
}

// Alias is another name for one object.
type Alias struct {
	lang.Word
	Object *Object
}

// Position is a starting position while it is being described.
type Position struct {
	Names   []string
	Aliases []Alias
	Script  []Answer
	// Origin is recorded in whatever is added next.
	Origin Origin
	// Described says that more has been given than names, a seed and a script.
	Described bool
	// LifeOrigins is where each player's life or poison was last set.
	LifeOrigins [engine.MaxPlayers]Origin

	named     bool               // a step has named all the players
	aliased   map[string]*Object // by folded alias
	words     *vocab.Vocabulary
	game      engine.Position
	objects   []*Object                    // outside the libraries, in the order written
	libraries [engine.MaxPlayers][]*Object // top first
}

const defaultLibrary = 20

// New returns the default position.
func New(words *vocab.Vocabulary) *Position {
	p := &Position{aliased: map[string]*Object{}, words: words, game: engine.Position{Step: def.StepPrecombatMain}}
	p.seat(lang.DefaultPlayers())
	return p
}

func (p *Position) make(face engine.FaceID, who engine.Player, zone def.Zone, count int) []*Object {
	objects, list := make([]Object, count), make([]*Object, count)
	for i := range objects {
		objects[i] = Object{Placement: engine.Placement{Face: face, Zone: zone, Owner: who, Controller: who}, Origin: p.Origin}
		list[i] = &objects[i]
		if zone == def.Command && p.game.Commander && p.words.DB().Printed(face).Types != 0 {
			objects[i].commander = new(engine.Commander)
		}
	}
	return list
}

// Objects lists everything in the position, in the order of its identities.
func (p *Position) Objects() []*Object {
	return slices.Concat(append([][]*Object{p.objects}, p.libraries[:]...)...)
}

func (p *Position) room(more int, at lang.Span) *lang.Error {
	for _, library := range p.libraries {
		more += len(library)
	}
	if len(p.objects)+more > lang.MaxCards {
		return lang.Errorf(at, "too many cards: a position holds at most %d", lang.MaxCards)
	}
	return nil
}

// create makes the objects for a list of cards, without putting them anywhere.
func (p *Position) create(cards []lang.Cards, who engine.Player, zone def.Zone) ([]*Object, *lang.Error) {
	var list []*Object
	for i := range cards {
		c := &cards[i]
		face, err := p.words.Face(c.Word, zone)
		if err == nil {
			err = p.room(len(list)+c.Count, c.Span)
		}
		if err == nil {
			err = p.placeable(c, face, zone)
		}
		if err != nil {
			return nil, err
		}
		made := p.make(face, who, zone, c.Count)
		emblem := zone == def.Battlefield && p.words.DB().Printed(face).Types == 0
		for _, o := range made {
			o.Tapped = c.Tapping == lang.Tapped
			if emblem {
				o.Zone = def.Command
			}
		}
		if c.Alias.Key != "" {
			if p.aliased[c.Alias.Key] != nil {
				return nil, lang.Errorf(c.Alias.Span, "the alias %q is already taken", c.Alias.Text)
			}
			p.Aliases, p.aliased[c.Alias.Key] = append(p.Aliases, Alias{c.Alias, made[0]}), made[0]
		}
		list = append(list, made...)
	}
	return list, nil
}

func (p *Position) placeable(c *lang.Cards, face engine.FaceID, zone def.Zone) *lang.Error {
	printed := p.words.DB().Printed(face)
	switch {
	case zone != def.Battlefield && c.Tapping != lang.Either:
		return lang.Errorf(c.Span, "only a permanent is tapped or untapped, not a card %s", lang.Where(zone))
	case zone != def.Battlefield && c.Count > 0 && p.words.IsToken(face):
		return lang.Errorf(c.Span, "%q is a token, which ceases to exist %s (CR 704.5d)", c.Text, lang.Where(zone))
	case zone == def.Battlefield && c.Count > 0 && printed.Types != 0 && !printed.Is(def.PermanentTypes):
		return lang.Errorf(c.Span, "%q can't be on the battlefield: it is not a permanent card", c.Text)
	}
	return nil
}

// add puts objects on top of a graveyard, at the bottom of a library, or into any other zone.
func (p *Position) add(list []*Object, who engine.Player, zone def.Zone) {
	if zone == def.Library {
		p.libraries[who] = append(p.libraries[who], list...)
	} else {
		p.objects = append(p.objects, list...)
	}
}

// Build returns the engine's position, and gives each Object its Identity.
func (p *Position) Build() (engine.Position, *Fault) {
	all := p.Objects()
	for i, o := range all {
		o.Identity = engine.Identity(i + 1)
	}
	game := p.game
	game.Players = slices.Clone(game.Players)
	if game.Turn == 0 {
		game.Turn = int32(len(p.Names)) + 1 // the first player's second
	}
	game.Objects = make([]engine.Placement, len(all))
	for i, o := range all {
		if game.Objects[i] = o.Placement; o.host != nil {
			game.Objects[i].AttachedTo = o.host.Identity
		}
		if o.commander != nil {
			o.commander.Identity = o.Identity
			game.Commanders = append(game.Commanders, *o.commander)
		}
	}
	for _, a := range p.Aliases {
		if a.Object.Identity == 0 {
			return game, &Fault{a.Object.Origin, lang.Errorf(a.Span, "the card with the alias %q is no longer in the position", a.Text).
				Note("A later step replaced the library that it was in.")}
		}
		if p.Holds(a.Word, a.Object) {
			return game, &Fault{a.Object.Origin, lang.Errorf(lang.Span{}, "the alias %q is the name of another card in the position", a.Text)}
		}
	}
	return game, p.strayOfLoser(all)
}

// Holds reports whether a card of the position, other than except, has this name.
func (p *Position) Holds(name lang.Word, except *Object) bool {
	return p.words.MayBePlaced(name) && slices.ContainsFunc(p.Objects(), func(o *Object) bool {
		return o != except && text.Fold(p.words.DB().Name(o.Face)) == name.Key
	})
}

// Fault is an error in something that was written earlier.
type Fault struct {
	Origin Origin
	Err    *lang.Error
}
