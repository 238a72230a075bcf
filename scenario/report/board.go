package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/narrate"
	"github.com/manaproof/manaproof/scenario/play"
)

// A board is all that the viewer draws of one state. P is a piece, or its index in a gallery.
type board[P any] struct {
	Turn     int32         `json:"turn"`
	Active   engine.Player `json:"active"`
	Step     string        `json:"step"`
	Daytime  string        `json:"daytime,omitempty"`
	Sides    []side[P]     `json:"sides"`
	Stack    []P           `json:"stack,omitempty"` // top first
	Question string        `json:"question,omitempty"`
	Asked    int           `json:"asked,omitempty"` // the seat that decides, from 1
	Options  []string      `json:"options,omitempty"`
	More     int           `json:"more,omitempty"` // options that are not listed
	Over     bool          `json:"over,omitempty"`
}

type side[P any] struct {
	seat
	Zones map[string][]P `json:"zones"` // a library and a graveyard top first
}

// A seat is a player without their cards.
type seat struct {
	ID           engine.Ref `json:"id"`
	Name         string     `json:"name"`
	Life         int32      `json:"life"`
	Mana         string     `json:"mana,omitempty"`
	Counters     []string   `json:"counters,omitempty"`
	Designations []string   `json:"designations,omitempty"`
	Wounds       []string   `json:"wounds,omitempty"` // commander damage
	Out          bool       `json:"out,omitempty"`
}

// A piece is one object or, outside the battlefield and the stack, a run of like cards.
type piece struct {
	ID           engine.Ref   `json:"id,omitempty"`
	Name         string       `json:"name"`
	Face         string       `json:"face,omitempty"`   // what it is to its card, if not the front
	Number       int          `json:"number,omitempty"` // among permanents of its name, if not the first
	Alias        string       `json:"alias,omitempty"`
	Place        int          `json:"place,omitempty"` // on the stack
	Count        int          `json:"count,omitempty"`
	Colors       string       `json:"colors,omitempty"`
	Cost         string       `json:"cost,omitempty"`
	Types        string       `json:"types,omitempty"`
	Land         bool         `json:"land,omitempty"` // and no creature
	Size         string       `json:"size,omitempty"`
	Keywords     []string     `json:"keywords,omitempty"`
	Counters     []string     `json:"counters,omitempty"`
	Designations []string     `json:"designations,omitempty"`
	Doors        []door       `json:"doors,omitempty"`
	Notes        []string     `json:"notes,omitempty"`
	Damage       int32        `json:"damage,omitempty"`
	Tapped       bool         `json:"tapped,omitempty"`
	FaceDown     bool         `json:"down,omitempty"`
	PhasedOut    bool         `json:"phased,omitempty"`
	Attacking    bool         `json:"attacking,omitempty"`
	Blocking     bool         `json:"blocking,omitempty"`
	Host         engine.Ref   `json:"host,omitempty"`
	Defender     engine.Ref   `json:"defender,omitempty"`
	Blockers     []engine.Ref `json:"blockers,omitempty"`
	Targets      []engine.Ref `json:"targets,omitempty"`
	Aims         []aim        `json:"aims,omitempty"`
}

func (c *piece) note(when bool, words string) {
	if when {
		c.Notes = append(c.Notes, words)
	}
}

// plain reports whether a card outside the battlefield is nothing but its name.
func (c *piece) plain() bool {
	return len(c.Notes)+len(c.Counters)+len(c.Designations) == 0 && c.Face == "" && c.ID == engine.NoRef && c.Alias == ""
}

type painter struct {
	narrator *narrate.Narrator
	players  narrate.Names
	s        *engine.State
	db       *engine.DB
	aliases  play.Aliases
	past     []engine.Entry // the events that led to s
}

func (p painter) board() *board[piece] {
	permanents := p.narrator.Meet(p.s, p.db)
	b := &board[piece]{Turn: p.s.Turn(), Active: p.s.Active(), Step: p.s.Step().String(), Over: p.s.Result().Over()}
	if now := p.s.Daytime(); now != def.NeitherDayNorNight {
		b.Daytime = now.String()
	}
	var targeted []engine.Ref
	for _, r := range slices.Backward(p.s.Zone(def.Stack, 0)) {
		c := p.stacked(new(engine.Inspect(p.s, p.db, r)))
		b.Stack, targeted = append(b.Stack, c), append(targeted, c.Targets...)
	}
	for player := range engine.Player(p.s.Seats()) {
		s := side[piece]{p.seat(player), map[string][]piece{}}
		for _, z := range []def.Zone{def.Hand, def.Library, def.Graveyard, def.Exile, def.Command, def.Sideboard} {
			if cards := p.cards(z, player, targeted); len(cards) > 0 || z == def.Command && p.s.IsCommanderGame() {
				s.Zones[z.String()] = cards
			}
		}
		b.Sides = append(b.Sides, s)
	}
	for _, r := range slices.Concat(p.s.Zone(def.Entering, 0), p.s.PhasedOut()) {
		permanents = append(permanents, engine.Inspect(p.s, p.db, r))
	}
	for i := range permanents {
		o := &permanents[i]
		zones, name := b.Sides[o.Controller].Zones, def.Battlefield.String()
		zones[name] = append(zones[name], p.permanent(o))
	}
	return b
}

func (p painter) seat(player engine.Player) seat {
	s := seat{ID: player.Ref(), Name: p.players[player], Life: p.s.Life(player), Counters: narrate.Counters(p.s, p.db, player.Ref()), Out: !p.s.InGame().Has(player)}
	s.Designations = p.designations(player.Ref(), 0)
	if pool := p.s.Pool(player); pool.Total() > 0 {
		s.Mana = pool.String()
	}
	for _, c := range p.s.Commanders() {
		if c.Damage[player] == 0 {
			continue
		}
		name := "commander" // which has left the game with its owner
		if r := p.s.Find(c.Identity); r != engine.NoRef {
			name = p.db.Name(engine.Inspect(p.s, p.db, r).Card)
		}
		s.Wounds = append(s.Wounds, fmt.Sprintf("%d commander damage from %s's %s", c.Damage[player], p.players[c.Owner], name))
	}
	return s
}

func (p painter) card(o *engine.Object) piece {
	c := piece{Name: cmp.Or(o.Name, p.db.Name(o.Card)), Alias: p.aliases[o.Identity], Counters: narrate.Counters(p.s, p.db, o.Ref)}
	c.Designations, c.FaceDown = p.designations(o.Ref, o.GoadedBy), o.FaceDown
	if o.Kind != engine.KindAbility {
		c.Face = p.face(o)
	}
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
	c.note(o.FaceDown, "face down")
	for _, commander := range p.s.Commanders() {
		if o.Commander && commander.Identity == o.Identity {
			c.Notes = append(c.Notes, "commander")
			c.note(commander.Casts > 0, fmt.Sprintf("tax {%d}", 2*commander.Casts)) // CR 903.8
		}
	}
	return c
}

// cards draws a player's part of a zone. Only a card that is targeted gets the id that an arrow needs.
func (p painter) cards(z def.Zone, owner engine.Player, targeted []engine.Ref) (runs []piece) {
	refs := slices.Clone(p.s.Zone(z, owner))
	if z == def.Library || z == def.Graveyard {
		slices.Reverse(refs)
	}
	for _, r := range refs {
		o := engine.Inspect(p.s, p.db, r)
		if o.Owner != owner {
			continue
		}
		c := p.card(&o)
		c.note(p.s.OnAdventure(r), "on an adventure")
		if slices.Contains(targeted, r) {
			c.ID = r
		}
		if n := len(runs) - 1; n >= 0 && runs[n].Name == c.Name && runs[n].plain() && c.plain() {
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
	c.Doors, c.PhasedOut = p.doors(o), o.PhasedOut
	c.note(o.PhasedOut, "phased out")
	c.note(o.Zone == def.Entering, "entering")
	if !o.PhasedOut { // which is known as it last was, but has left combat (CR 702.26b)
		p.combat(&c, o)
	}
	c.Types, c.Land = p.typeLine(o), o.Is(def.Land) && !o.Is(def.Creature)
	c.Keywords = slices.DeleteFunc(engine.Keywords(p.s, p.db, o.Ref), func(word string) bool { return word == "enchant" })
	c.Number = p.number(o)
	if o.Is(def.Creature) {
		c.Size = fmt.Sprintf("%d/%d", o.Power, o.Toughness)
	}
	c.note(o.SummoningSick && o.Is(def.Creature), "summoning sick")
	c.note(o.Saddled, "saddled")
	c.note(o.Transformed, "transformed")
	c.note(o.Flipped, "flipped")
	if protector, ok := o.ProtectedBy(); ok {
		c.Notes = append(c.Notes, "protected by "+p.players[protector])
	}
	c.note(o.Owner != o.Controller, "owned by "+p.players[o.Owner])
	if other := p.s.PairedWith(o.Ref); other != engine.NoRef {
		c.Notes = append(c.Notes, "paired with "+p.narrator.Object(p.s, p.db, other))
	}
	substance := p.substance(o)
	c.note(substance != "", substance)
	return c
}

// combat gives a piece its part in this combat.
func (p painter) combat(c *piece, o *engine.Object) {
	c.Attacking, c.Blocking, c.Defender = o.Attacking, o.Blocking, o.Defender
	if o.Blocked {
		c.Blockers = engine.BlockedBy(p.s, o.Ref)
	}
	if band := p.band(o); band > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("band %d", band))
	}
	c.note(o.Blocked, "blocked")
}

// number is the one that events call a permanent by, or 0 for the first of its name.
func (p painter) number(o *engine.Object) int {
	if n := p.narrator.Number(p.db, o); n > 1 {
		return n
	}
	return 0
}

// band counts which of this combat's bands an attacker is in, from 1. It is 0 for none.
func (p painter) band(o *engine.Object) (n int) {
	if !o.Attacking {
		return 0
	}
	for _, e := range p.since(def.StepDeclareAttackers) {
		if e.Kind != engine.EvBand {
			continue
		}
		if n++; slices.ContainsFunc(e.Others, func(m engine.Mention) bool { return m.Identity == o.Identity }) {
			return n
		}
	}
	return 0
}

// since returns the events from the last beginning of a step on, or all if the scenario started in it.
func (p painter) since(step def.Step) []engine.Entry {
	for i := len(p.past) - 1; i >= 0; i-- {
		if e := &p.past[i]; e.Kind == engine.EvStepBegins && e.Step == step {
			return p.past[i:]
		}
	}
	return p.past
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
