package probe

import (
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// Coverage is what one card did in a run.
type Coverage struct {
	Card      string `json:"card"`
	Games     int    `json:"games"` // in which it was cast or played, or entered the battlefield
	Abilities int    `json:"abilities"`
	// Idle is the printed abilities that never ran.
	Idle []Ability `json:"idle,omitempty"`
	// NeedsThree is those that can't run with only two players. They are not among the Abilities.
	NeedsThree []Ability `json:"needs_three_players,omitempty"`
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
	turned          bool // a permanent has transformed into it, or has been flipped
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
		if e.Object.FaceDown {
			t.readFaceDown(e, game)
			continue
		}
		f, zone := &t.faces[e.Object.Face], e.To
		switch e.Kind {
		case engine.EvResolve:
			f.resolved = f.resolved || e.Ability == 0 || e.Face == e.Object.Face && t.isSpell(e.Face, e.Ability)
			continue
		case engine.EvCast:
			zone = def.Stack
		case engine.EvEnter, engine.EvTurnFaceUp:
			zone = def.Battlefield
		case engine.EvTransform, engine.EvFlip:
			t.turn(&e.Object)
			continue
		case engine.EvMove, engine.EvDraw:
		default:
			continue
		}
		f.zones |= 1 << e.From
		t.arrive(e.Object.Face, zone, game)
	}
}

// readFaceDown takes in an entry about a card that has none of its abilities where it is (CR 708.2).
func (t *tally) readFaceDown(e *engine.Entry, game int) {
	switch {
	case e.Kind == engine.EvCast, e.Kind == engine.EvEnter:
		t.play(e.Object.Face, game)
	case e.Kind == engine.EvMove && e.To == def.Graveyard:
		t.arrive(e.Object.Face, e.To, game)
	}
}

// readPosition takes in where the cards are as a staged game begins.
func (t *tally) readPosition(pos *engine.Position, game int) {
	for _, o := range pos.Objects {
		if !o.FaceDown {
			t.arrive(o.Face, o.Zone, game)
		}
	}
}

func (t *tally) arrive(face engine.FaceID, zone def.Zone, game int) {
	t.faces[face].zones |= 1 << zone
	if zone == def.Stack || zone == def.Battlefield {
		t.play(face, game)
	}
}

func (t *tally) play(face engine.FaceID, game int) {
	if card := &t.faces[t.db.CardOf(face)]; card.lastGame != game {
		card.games, card.lastGame = card.games+1, game
	}
}

// turn takes note of the face that a permanent has come to show.
func (t *tally) turn(permanent *engine.Mention) {
	for _, face := range t.db.Faces(t.db.CardOf(permanent.Face)) {
		if f := &t.faces[face]; t.db.Name(face) == permanent.Name {
			f.zones, f.turned = f.zones|1<<def.Battlefield, true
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
		f.turned = f.turned || o.turned
	}
}

func (t *tally) coverage(card engine.FaceID, players int) Coverage {
	definition := t.db.Definition(card)
	c := Coverage{Card: definition.Name(), Games: t.faces[card].games}
	for i, face := range t.db.Faces(card) {
		f := t.faces[face]
		f.zones |= t.faces[card].zones &^ (1<<def.Battlefield | 1<<def.Stack) // elsewhere a card is not one face or another
		for n, a := range definition.Faces[i].Abilities {
			printed := &definition.Faces[i]
			ability := Ability{Face: printed.Name, Number: n + 1, Kind: kindOf(a), Line: int(a.Line)}
			if players == gamelog.LeastPlayers && needsThreePlayers(a) {
				c.NeedsThree = append(c.NeedsThree, ability)
			} else if c.Abilities++; !f.ran(a, n, homeOf(printed)) {
				c.Idle = append(c.Idle, ability)
			}
		}
	}
	return c
}

func kindOf(ability *def.Node) string {
	if ability.Op == def.OpKeyword {
		return def.KeywordOf(ability).String()
	}
	return def.Specs[ability.Op].Name
}

// homeOf is where a face's abilities work unless they say otherwise (CR 113.6).
func homeOf(face *def.Face) def.Zone {
	if face.Types&def.PermanentTypes == 0 {
		return def.Stack
	}
	return def.Battlefield
}

// needsThreePlayers reports whether an ability triggers only when an opponent attacks an opponent.
func needsThreePlayers(ability *def.Node) bool {
	event := ability.Arg(def.RoleEvent)
	if event == nil || event.Op != def.OpAttacks {
		return false
	}
	isOpponent := func(n *def.Node) bool { return n != nil && n.Op == def.OpOpponent }
	mayBeYours := func(terms []*def.Node) bool {
		return !slices.ContainsFunc(terms, func(n *def.Node) bool { return n.Op == def.OpControlledBy && isOpponent(n.Arg(def.RoleWho)) })
	}
	return isOpponent(event.Arg(def.RoleOther)) && !slices.ContainsFunc(alternatives(event.Arg(def.RoleWhat)), mayBeYours)
}

// ran reports whether an ability was activated, triggered or resolved or, if it is static, was where it works.
func (f *faceTally) ran(a *def.Node, index int, home def.Zone) bool {
	if f.worked&(1<<index) != 0 {
		return true
	}
	if a.IsMacro() { // one that is only static abilities runs as they do; a replacement effect shows itself when it works
		parts := def.Expand(a)
		return len(parts) == 0 && f.zones != 0 || slices.ContainsFunc(parts, func(part *def.Node) bool { return !replaces(part) && f.ran(part, index, home) })
	}
	zone := home
	switch a.Op {
	case def.OpSpellAbility:
		return f.resolved
	case def.OpEnchant:
		return f.resolved || f.turned
	case def.OpDefines:
		return f.zones != 0
	case def.OpStatic:
		zone = def.Battlefield
		if from := a.Arg(def.RoleFrom); from != nil {
			zone = def.Zone(from.N)
		}
	case def.OpKeyword:
		if a.Keyword&(def.CastingKeywords|def.Changeling) != 0 {
			zone = def.Stack
		}
	case def.OpProtection, def.OpLandwalk, def.OpHexproofFrom, def.OpBandsWithOther:
	default:
		return false
	}
	return f.zones&(1<<zone) != 0
}

func replaces(ability *def.Node) (found bool) {
	ability.Walk(func(n *def.Node) { found = found || def.Specs[n.Op].Sort == def.Replacing })
	return found
}
