package probe

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

// Coverage is what one card did in a run.
type Coverage struct {
	Card      string `json:"card"`
	Games     int    `json:"games"` // in which it was cast or played, or entered the battlefield
	Abilities int    `json:"abilities"`
	// Idle is the printed abilities that never ran.
	Idle []Ability `json:"idle,omitempty"`
}

// Ability is one printed ability.
type Ability struct {
	Face   string `json:"face"`
	Number int    `json:"number"` // among all the face's abilities, from 1
	Kind   string `json:"kind"`
	Line   int    `json:"line"` // in the card's file
}

// A tally counts what has run, by FaceID.
type tally struct {
	faces []faceTally
	db    *engine.DB
}

type faceTally struct {
	games, lastGame int
	worked          uint64 // a bit for each ability that the journal has named
	zones           uint16 // a bit for each zone that it has been in
	resolved        bool
}

func newTally(db *engine.DB) *tally {
	return &tally{faces: make([]faceTally, len(db.ByID)), db: db}
}

// read takes in entries of the game with this number, which is above 0.
func (t *tally) read(entries []engine.Entry, game int) {
	for i := range entries {
		e := &entries[i]
		if e.Ability > 0 && e.Kind != engine.EvCast && int(e.Face) < len(t.faces) {
			t.faces[e.Face].worked |= 1 << (e.Ability - 1)
		}
		if e.Object.Kind != engine.KindCard {
			continue
		}
		f, zone := &t.faces[e.Object.Face], e.To
		switch e.Kind {
		case engine.EvResolve:
			f.resolved = f.resolved || e.Ability == 0 || e.Face == e.Object.Face && t.isSpell(e.Face, e.Ability)
			continue
		case engine.EvCast:
			zone = def.Stack
		case engine.EvEnter:
			zone = def.Battlefield
		case engine.EvMove, engine.EvDraw:
		default:
			continue
		}
		f.zones |= 1<<zone | 1<<e.From
		if card := &t.faces[t.db.CardOf(e.Object.Face)]; (zone == def.Stack || zone == def.Battlefield) && card.lastGame != game {
			card.games, card.lastGame = card.games+1, game
		}
	}
}

func (t *tally) isSpell(face engine.FaceID, number int) bool {
	for i, f := range t.db.Faces(t.db.CardOf(face)) {
		if f == face {
			op := t.db.Definition(face).Faces[i].Abilities[number-1].Op
			return op == def.OpSpellAbility || op == def.OpEnchant
		}
	}
	return false
}

func (t *tally) add(other *tally) {
	for i, o := range other.faces {
		f := &t.faces[i]
		f.games, f.worked, f.zones, f.resolved = f.games+o.games, f.worked|o.worked, f.zones|o.zones, f.resolved || o.resolved
	}
}

func (t *tally) coverage(card engine.FaceID) Coverage {
	definition := t.db.Definition(card)
	c := Coverage{Card: definition.Name(), Games: t.faces[card].games}
	for i, face := range t.db.Faces(card) {
		f := t.faces[face]
		f.zones |= t.faces[card].zones &^ (1<<def.Battlefield | 1<<def.Stack) // elsewhere a card is not one face or another
		for n, a := range definition.Faces[i].Abilities {
			if c.Abilities++; !f.ran(a, n) {
				kind := def.Specs[a.Op].Name
				if a.Op == def.OpKeyword {
					kind = def.KeywordOf(a).String()
				}
				c.Idle = append(c.Idle, Ability{Face: definition.Faces[i].Name, Number: n + 1, Kind: kind, Line: int(a.Line)})
			}
		}
	}
	return c
}

// ran reports whether an ability was activated, triggered or resolved or, if it is static, was where it works.
func (f *faceTally) ran(a *def.Node, index int) bool {
	if f.worked&(1<<index) != 0 {
		return true
	}
	if a.IsMacro() { // one that is only static abilities runs as they do; a replacement effect shows itself when it works
		parts := def.Expand(a)
		return len(parts) == 0 && f.zones != 0 || slices.ContainsFunc(parts, func(part *def.Node) bool { return !replaces(part) && f.ran(part, index) })
	}
	zone := def.Battlefield
	switch a.Op {
	case def.OpSpellAbility, def.OpEnchant:
		return f.resolved
	case def.OpDefines:
		return f.zones != 0
	case def.OpStatic:
		if from := a.Arg(def.RoleFrom); from != nil {
			zone = def.Zone(from.N)
		}
	case def.OpKeyword:
		if a.Keyword&(def.Flash|def.Convoke|def.Changeling) != 0 {
			zone = def.Stack
		}
	case def.OpProtection, def.OpLandwalk:
	default:
		return false
	}
	return f.zones&(1<<zone) != 0
}

func replaces(ability *def.Node) (found bool) {
	ability.Walk(func(n *def.Node) { found = found || def.Specs[n.Op].Sort == def.Replacing })
	return found
}
