package setup

import (
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Document is a YAML setup as it was written. A key that was left out is nil.
type Document struct {
	Names   []string
	Variant *Variant
	Turn    *int32
	Active  *engine.Player
	Step    *def.Step
	Daytime *def.Daytime
	Seed    *uint64
	Players []Player
	Script  []Answer
	// Values counts the keys that say something about the game's state.
	Values int
}

// Variant is the value of the variant key.
type Variant struct {
	Commander bool
	Origin    Origin
}

// CommanderDamage is one entry of a player's commander-damage key.
type CommanderDamage struct {
	From   lang.Item
	N      int32
	Origin Origin
}

// Player is one entry of the players key.
type Player struct {
	Seat                              engine.Player
	Life, Energy, Poison, LandsPlayed *int32
	Mana                              *def.Mana
	Lost                              *engine.Ending // NotEnded for a player who is in the game
	Counters                          []Counters     // empty but not nil for "counters: {}"
	CommanderDamage                   []CommanderDamage
	Designations                      []Designated
	Zones                             []Zone
	Origin                            Origin
}

// Zone is the list written for one zone.
type Zone struct {
	Zone    def.Zone
	Entries []Entry
}

// Entry is one item of a zone's list. Its Tapping holds the tapped key.
type Entry struct {
	lang.Cards
	SummoningSick *bool
	PhasedOut     bool
	Protector     *engine.Player
	FaceDown      *bool
	Damage        *int32
	Counters      []Counters // empty but not nil for "counters: {}"
	Designations  []Designated
	Owner         *engine.Player
	AttachedTo    *lang.Item
	Attacking     *lang.Item // only in a check
	Commander     *bool
	Casts         *int32 // from the command zone
	Origin        Origin
}

// Counters is a number of counters of one kind.
type Counters struct {
	engine.CounterCount
	Name string
}

// Diagnostic places an error on the YAML line, with word underlined if it is there.
func (o Origin) Diagnostic(err *lang.Error, word string) *diag.Diagnostic {
	d := &diag.Diagnostic{File: o.File, Line: o.Line, Message: err.Message, Notes: err.Notes}
	return d.WithSource(o.Source).Mark(word)
}

func assign[T any](to, from *T) {
	if from != nil {
		*to = *from
	}
}

// Apply adds a setup to the position. Its values replace earlier ones, and so does a library; other lists are added.
func (p *Position) Apply(doc *Document) *diag.Diagnostic {
	if v := doc.Variant; v != nil {
		if err := p.setVariant(v.Commander); err != nil {
			return v.Origin.Diagnostic(err, "")
		}
	}
	p.seat(doc.Names)
	if !p.Described && !p.Settled() && doc.Names[1] == lang.DefaultPlayers()[0] {
		p.game.Active = 1 // of two players, it is her turn by default, wherever she sits
	}
	p.Script, p.Described = append(p.Script, doc.Script...), p.Described || doc.Values > 0
	assign(&p.game.Turn, doc.Turn)
	assign(&p.game.Active, doc.Active)
	assign(&p.game.Step, doc.Step)
	assign(&p.game.Daytime, doc.Daytime)
	assign(&p.game.Seed, doc.Seed)

	// An attachment may name something that is written further down.
	type attachment struct {
		object *Object
		entry  *Entry
	}
	var attachments []attachment
	for _, given := range doc.Players {
		player := &p.game.Players[given.Seat]
		assign(&player.Life, given.Life)
		assign(&player.Energy, given.Energy)
		assign(&player.Poison, given.Poison)
		assign(&player.LandsPlayed, given.LandsPlayed)
		assign(&player.Mana, given.Mana)
		if given.Life != nil || given.Poison != nil {
			p.LifeOrigins[given.Seat] = given.Origin
		}
		for _, c := range given.Counters {
			p.Origin = given.Origin
			p.setPlayerCounters(given.Seat, c.CounterCount)
		}
		p.setDesignations(&player.Designations, given.Designations)
		if given.Lost != nil {
			p.setLoss(given.Seat, *given.Lost)
		}
		for _, zone := range given.Zones {
			if zone.Zone == def.Library {
				p.libraries[given.Seat] = nil
			}
			for i := range zone.Entries {
				e := &zone.Entries[i]
				list, err := p.place(e, given.Seat, zone.Zone)
				if err != nil {
					return e.Origin.Diagnostic(err, e.Text)
				}
				for _, o := range list {
					if e.AttachedTo != nil {
						attachments = append(attachments, attachment{o, e})
					}
				}
			}
		}
	}
	for _, a := range attachments {
		if err := p.attach(a.object, *a.entry.AttachedTo); err != nil {
			return a.entry.Origin.Diagnostic(err, "")
		}
	}
	for _, given := range doc.Players {
		for _, d := range given.CommanderDamage {
			p.Origin = d.Origin
			if err := p.setCommanderDamage(d.From, given.Seat, d.N); err != nil {
				return d.Origin.Diagnostic(err, "")
			}
		}
	}
	return nil
}

func (p *Position) place(e *Entry, who engine.Player, zone def.Zone) ([]*Object, *lang.Error) {
	p.Origin = e.Origin
	list, err := p.create([]lang.Cards{e.Cards}, who, zone)
	for _, o := range list {
		assign(&o.SummoningSick, e.SummoningSick)
		assign(&o.FaceDown, e.FaceDown)
		assign(&o.Damage, e.Damage)
		assign(&o.Owner, e.Owner)
		if o.PhasedOut = e.PhasedOut; e.Protector != nil {
			if err := p.setProtector(o, *e.Protector); err != nil {
				return nil, err
			}
		}
		for _, c := range e.Counters {
			o.setCounters(c.CounterCount)
		}
		p.setDesignations(&o.Designations, e.Designations)
		if err := p.placeCommander(o, e); err != nil {
			return nil, err
		}
	}
	p.add(list, who, zone)
	return list, err
}
