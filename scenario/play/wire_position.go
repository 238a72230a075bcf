package play

import (
	"maps"
	"slices"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/vocab"
	"github.com/manaproof/manaproof/scenario/wire"
)

// position encodes what the Given steps have set up.
func (e *encoder) position() {
	p, say := &e.start.position, wording{e.db, e.players}
	e.onlyKnown(p, "Turn", "Active", "Step", "Daytime", "Seed", "Players", "Commander", "Commanders", "Objects", "RandomPicks", "Chances")
	e.needIf(len(p.Players) > 2, canMultiplayer)
	e.needIf(p.Commander, canCommanders)
	e.needIf(p.Daytime != def.NeitherDayNorNight, canDaytime)
	e.needIf(p.Seed != 0, canSeed)
	e.needIf(len(p.RandomPicks) > 0, canPicks)
	e.needIf(len(p.Chances) > 0, canChances)
	out := say.board(p.Turn, p.Active, p.Step, p.Daytime, p.Commander)
	for seat := range p.Players {
		out.Players = append(out.Players, e.player(seat, say))
	}
	for i := range p.Objects {
		out.Objects = append(out.Objects, e.placement(i, say))
	}
	for _, c := range p.Commanders {
		o := &out.Objects[c.Identity-1]
		o.Is = append(o.Is, stateCommander)
		say.commander(o, c)
	}
	e.out.Position, e.out.Seed = out, p.Seed
	for _, id := range p.RandomPicks {
		e.out.Picks = append(e.out.Picks, int(id))
	}
	for _, c := range p.Chances {
		if c == engine.FlipWon || c == engine.FlipLost {
			e.out.Chances = append(e.out.Chances, wire.Chance{Won: new(c == engine.FlipWon)})
		} else {
			e.out.Chances = append(e.out.Chances, wire.Chance{Roll: int32(c)})
		}
	}
}

func (e *encoder) player(seat int, say wording) wire.Player {
	p := &e.start.position.Players[seat]
	e.onlyKnown(p, "Life", "Energy", "Poison", "LandsPlayed", "Counters", "Designations", "Mana", "Loss")
	counters := append([]engine.CounterCount{{Kind: def.Energy, N: p.Energy}, {Kind: def.Poison, N: p.Poison}}, p.Counters...)
	out := wire.Player{Name: e.players[seat], Life: &p.Life, Lost: say.loss(p.Loss), Mana: p.Mana.String(), LandsPlayed: p.LandsPlayed,
		Counters:     e.counters(slices.DeleteFunc(counters, func(c engine.CounterCount) bool { return c.N == 0 }), say),
		Designations: e.designations(p.Designations, say)}
	e.needIf(out.Mana != "", canMana)
	e.needIf(out.LandsPlayed != 0, canLandsPlayed)
	e.needIf(out.Lost != "", canLosses)
	return out
}

func (e *encoder) placement(i int, say wording) wire.Object {
	p := &e.start.position.Objects[i]
	e.onlyKnown(p, "Face", "Zone", "Owner", "Controller", "Tapped", "SummoningSick", "PhasedOut", "Protector", "FaceDown", "Damage", "Counters",
		"Designations", "AttachedTo")
	out := wire.Object{ID: i + 1, Name: e.db.Name(p.Face), Zone: p.Zone.String(), Owner: e.players[p.Owner], Damage: p.Damage,
		Counters: e.counters(p.Counters, say), Designations: e.designations(p.Designations, say), Protector: say.protector(p.Protector)}
	switch kind := e.db.ByID[p.Face].Kind; kind {
	case engine.KindCard:
		if p.Face != e.db.CardOf(p.Face) {
			e.need(canFaces)
			out.Card = e.db.Definition(p.Face).Name()
		}
	default:
		out.Kind, out.MadeBy = objectKinds[kind], e.db.Definition(p.Face).Name()
		e.needIf(kind == engine.KindToken, canTokens)
		e.needIf(kind == engine.KindEmblem, canEmblems)
		say.characteristics(&out, new(e.db.Printed(p.Face)))
	}
	if p.Zone == def.Battlefield && p.Controller != p.Owner {
		out.Controller = e.players[p.Controller]
	}
	states := map[string]bool{stateTapped: p.Tapped, stateSick: p.SummoningSick, vocab.PhasedOut: p.PhasedOut, stateFaceDown: p.FaceDown}
	for _, state := range slices.Sorted(maps.Keys(states)) {
		if e.needIf(states[state], canState+state); states[state] {
			out.Is = append(out.Is, state)
		}
	}
	if e.needIf(p.AttachedTo != 0, canAttachments); p.AttachedTo != 0 {
		out.AttachedTo = &wire.Item{ID: int(p.AttachedTo)}
	}
	e.needIf(p.Damage != 0, canDamage)
	e.needIf(p.Protector != 0, canProtectors)
	return out
}

func (e *encoder) counters(list []engine.CounterCount, say wording) map[string]int32 {
	e.needIf(len(list) > 0, canCounters)
	out := say.counters(list)
	if _, nameless := out[""]; nameless {
		e.refuse("no card of this game names a kind of counter that the position has")
	}
	return out
}

func (e *encoder) designations(list []engine.Designation, say wording) []wire.Designation {
	for _, d := range list {
		e.need(canDesignation + d.Kind.String())
	}
	return say.designations(list)
}

// placed reads the position of a scenario that has come over the wire.
func (d *decoder) placed(sc *wire.Scenario) engine.Position {
	b := &sc.Position
	p := engine.Position{Turn: b.Turn, Active: d.seat(b.Active), Step: d.step(b.Step), Daytime: d.daytime(b.Daytime), Seed: sc.Seed, Commander: b.Commander}
	for i := range b.Players {
		in := &b.Players[i]
		player := engine.PlayerPosition{Life: d.life(in), LandsPlayed: in.LandsPlayed, Counters: d.counters(in.Counters),
			Designations: d.designations(in.Designations), Mana: d.mana(in.Mana), Loss: d.loss(in.Lost)}
		p.Players = append(p.Players, player)
	}
	for i := range b.Objects {
		in := &b.Objects[i]
		if in.ID != i+1 {
			d.failf("the objects of a position are numbered in order from 1")
		}
		o := engine.Placement{Zone: d.zone(in.Zone), Owner: d.seat(in.Owner), Controller: d.controller(in), Damage: in.Damage,
			Tapped: slices.Contains(in.Is, stateTapped), SummoningSick: slices.Contains(in.Is, stateSick),
			PhasedOut: slices.Contains(in.Is, vocab.PhasedOut), FaceDown: slices.Contains(in.Is, stateFaceDown),
			Counters: d.counters(in.Counters), Designations: d.designations(in.Designations), Protector: d.protector(in.Protector)}
		if o.Face = d.face(in, o.Zone); in.AttachedTo != nil {
			o.AttachedTo = engine.Identity(in.AttachedTo.ID)
		}
		if p.Objects = append(p.Objects, o); slices.Contains(in.Is, stateCommander) {
			p.Commanders = append(p.Commanders, d.commander(in))
		}
	}
	for _, id := range sc.Picks {
		p.RandomPicks = append(p.RandomPicks, engine.Identity(id))
	}
	for _, c := range sc.Chances {
		switch {
		case c.Won == nil:
			p.Chances = append(p.Chances, engine.Chance(c.Roll))
		case *c.Won:
			p.Chances = append(p.Chances, engine.FlipWon)
		default:
			p.Chances = append(p.Chances, engine.FlipLost)
		}
	}
	return p
}

func (d *decoder) face(o *wire.Object, zone def.Zone) engine.FaceID {
	name := o.Name
	if o.Kind == objectKinds[engine.KindToken] {
		name += " of " + o.MadeBy
	} else if zone == def.Battlefield {
		zone = def.Exile // where a name never means a token
	}
	face, err := d.glossary.words.Face(word(name), zone)
	if err != nil {
		d.failf("%s", err.Message)
	}
	return face
}
