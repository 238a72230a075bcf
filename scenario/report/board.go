package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/narrate"
)

// A board is all that the viewer draws of one state. P is a piece, or its index in a gallery.
type board[P any] struct {
	Turn     int32                   `json:"turn"`
	Active   engine.Player           `json:"active"`
	Step     string                  `json:"step"`
	Sides    [engine.Players]side[P] `json:"sides"`
	Stack    []P                     `json:"stack,omitempty"` // top first
	Question string                  `json:"question,omitempty"`
	Asked    int                     `json:"asked,omitempty"` // the seat that decides, from 1
	Options  []string                `json:"options,omitempty"`
	More     int                     `json:"more,omitempty"` // options that are not listed
	Over     bool                    `json:"over,omitempty"`
}

type side[P any] struct {
	ID    engine.Ref     `json:"id"`
	Life  int32          `json:"life"`
	Mana  string         `json:"mana,omitempty"`
	Notes []string       `json:"notes,omitempty"`
	Zones map[string][]P `json:"zones"` // a library and a graveyard top first
}

// A piece is one object or, outside the battlefield and the stack, a run of like cards.
type piece struct {
	ID        engine.Ref   `json:"id,omitempty"`
	Name      string       `json:"name"`
	Number    int          `json:"number,omitempty"` // among permanents of its name, if not the first
	Count     int          `json:"count,omitempty"`
	Colors    string       `json:"colors,omitempty"`
	Cost      string       `json:"cost,omitempty"`
	Types     string       `json:"types,omitempty"`
	Land      bool         `json:"land,omitempty"` // and no creature
	Size      string       `json:"size,omitempty"`
	Keywords  []string     `json:"keywords,omitempty"`
	Counters  []string     `json:"counters,omitempty"`
	Notes     []string     `json:"notes,omitempty"`
	Damage    int32        `json:"damage,omitempty"`
	Tapped    bool         `json:"tapped,omitempty"`
	Attacking bool         `json:"attacking,omitempty"`
	Blocking  bool         `json:"blocking,omitempty"`
	Host      engine.Ref   `json:"host,omitempty"`
	Defender  engine.Ref   `json:"defender,omitempty"`
	Blockers  []engine.Ref `json:"blockers,omitempty"`
	Targets   []engine.Ref `json:"targets,omitempty"`
}

type painter struct {
	narrator *narrate.Narrator
	players  narrate.Names
	s        *engine.State
	db       *engine.DB
}

func (p painter) board() *board[piece] {
	p.narrator.Meet(p.s, p.db)
	b := &board[piece]{Turn: p.s.Turn(), Active: p.s.Active(), Step: p.s.Step().String(), Over: p.s.Result().Over()}
	for seat := range engine.Player(engine.Players) {
		s := side[piece]{ID: seat.Ref(), Life: p.s.Life(seat), Notes: narrate.Counters(p.s, p.db, seat.Ref()), Zones: map[string][]piece{}}
		if pool := p.s.Pool(seat); pool.Total() > 0 {
			s.Mana = pool.String()
		}
		for _, z := range []def.Zone{def.Hand, def.Library, def.Graveyard, def.Exile, def.Command, def.Sideboard} {
			if cards := p.cards(z, seat); len(cards) > 0 {
				s.Zones[z.String()] = cards
			}
		}
		b.Sides[seat] = s
	}
	for _, r := range p.s.Zone(def.Battlefield, 0) {
		o := engine.Inspect(p.s, p.db, r)
		zones, name := b.Sides[o.Controller].Zones, def.Battlefield.String()
		zones[name] = append(zones[name], p.permanent(&o))
	}
	for _, r := range slices.Backward(p.s.Zone(def.Stack, 0)) {
		b.Stack = append(b.Stack, p.stacked(new(engine.Inspect(p.s, p.db, r))))
	}
	return b
}

func (p painter) card(o *engine.Object) piece {
	c := piece{Name: cmp.Or(o.Name, p.db.Name(o.Card)), Counters: narrate.Counters(p.s, p.db, o.Ref)}
	colors := o.Colors
	// A basic land is easiest to tell by the mana that it makes.
	for color := range def.Colorless {
		if o.Colors == 0 && o.Is(def.Land) && o.HasSubtype(def.BasicLand(color)) {
			colors |= 1 << color
		}
		if colors.Has(color) {
			c.Colors += "WUBRG"[color : color+1]
		}
	}
	if o.FaceDown {
		c.Notes = append(c.Notes, "face down")
	}
	return c
}

func (p painter) cards(z def.Zone, owner engine.Player) (runs []piece) {
	refs := slices.Clone(p.s.Zone(z, owner))
	if z == def.Library || z == def.Graveyard {
		slices.Reverse(refs)
	}
	plain := func(c *piece) bool { return len(c.Notes)+len(c.Counters) == 0 }
	for _, r := range refs {
		o := engine.Inspect(p.s, p.db, r)
		if o.Owner != owner {
			continue
		}
		c := p.card(&o)
		if n := len(runs) - 1; n >= 0 && runs[n].Name == c.Name && plain(&runs[n]) && plain(&c) {
			runs[n].Count = max(runs[n].Count, 1) + 1
		} else {
			runs = append(runs, c)
		}
	}
	return runs
}

func (p painter) permanent(o *engine.Object) piece {
	c := p.card(o)
	c.ID, c.Host, c.Damage, c.Tapped = o.Ref, o.AttachedTo, o.Damage, o.Tapped
	c.Attacking, c.Blocking, c.Defender = o.Attacking, o.Blocking, o.Defender
	c.Types, c.Land = p.typeLine(o), o.Is(def.Land) && !o.Is(def.Creature)
	c.Keywords = slices.DeleteFunc(engine.Keywords(p.s, p.db, o.Ref), func(word string) bool { return word == "enchant" })
	if n := p.narrator.Number(p.db, o); n > 1 {
		c.Number = n
	}
	if o.Is(def.Creature) {
		c.Size = fmt.Sprintf("%d/%d", o.Power, o.Toughness)
	}
	note := func(when bool, words string) {
		if when {
			c.Notes = append(c.Notes, words)
		}
	}
	if o.Blocked {
		c.Blockers = engine.BlockedBy(p.s, o.Ref)
	}
	note(o.Blocked, "blocked")
	note(o.SummoningSick && o.Is(def.Creature), "summoning sick")
	note(o.Saddled, "saddled")
	note(o.Owner != o.Controller, "owned by "+p.players[o.Owner])
	note(o.Kind == engine.KindCard && !o.FaceDown && p.db.CardOf(o.Face) != p.db.CardOf(o.Card), "really "+p.db.Name(o.Card))
	return c
}

func (p painter) stacked(o *engine.Object) piece {
	c := p.card(o)
	c.ID, c.Targets = o.Ref, engine.Targets(p.s, p.db, o.Ref)
	switch c.Types = p.players[o.Controller] + "'s "; o.Kind {
	case engine.KindAbility:
		c.Types += "ability"
	case engine.KindSpellCopy:
		c.Types += "copy of a spell"
	default:
		c.Types += "spell"
		c.Cost = p.db.ManaCost(o.Face).String()
	}
	if o.X != 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("X=%d", o.X))
	}
	for _, target := range c.Targets {
		c.Notes = append(c.Notes, "→ "+p.narrator.Object(p.s, p.db, target))
	}
	return c
}

func (p painter) typeLine(o *engine.Object) string {
	words := slices.Concat(o.Supertypes.Words(), o.Types.Words())
	if o.Kind == engine.KindToken {
		words = append(words, "token")
	}
	for i, sub := range o.Subtypes() {
		if i == 0 {
			words = append(words, "–")
		}
		words = append(words, p.db.SubtypeName(sub))
	}
	return strings.Join(words, " ")
}
