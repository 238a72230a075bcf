package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/wire"
)

// objectKinds is the protocol's word for each kind of object. A card needs none.
var objectKinds = [...]string{engine.KindCard: "card", engine.KindToken: "token", engine.KindSpellCopy: "copy", engine.KindAbility: "ability", engine.KindEmblem: "emblem"}

// losses is the ways in which one player can lose.
var losses = []engine.Ending{engine.ByLife, engine.ByEmptyLibrary, engine.ByPoison, engine.ByEffect, engine.ByConcession, engine.ByCommanderDamage}

// wording puts the engine's values into the protocol's words.
type wording struct {
	db      *engine.DB
	players []string
}

func (w wording) board(turn int32, active engine.Player, step def.Step, daytime def.Daytime, commander bool) wire.Board {
	b := wire.Board{Turn: turn, Active: w.players[active], Step: step.String(), Commander: commander, Objects: []wire.Object{}}
	if daytime != def.NeitherDayNorNight {
		b.Daytime = daytime.String()
	}
	return b
}

func (wording) loss(by engine.Ending) string {
	if by == engine.NotEnded {
		return ""
	}
	return by.String()
}

func (w wording) protector(set engine.PlayerSet) string {
	if p, ok := (&engine.Object{Protector: set}).ProtectedBy(); ok {
		return w.players[p]
	}
	return ""
}

func (w wording) counters(list []engine.CounterCount) map[string]int32 {
	if len(list) == 0 {
		return nil
	}
	out := map[string]int32{}
	for _, c := range list {
		out[w.db.CounterName(c.Kind)] = c.N
	}
	return out
}

func (w wording) designations(list []engine.Designation) (out []wire.Designation) {
	for _, d := range list {
		said := wire.Designation{Name: d.Kind.String(), N: d.N}
		if d.Kind.Spec().Personal {
			said.By = w.players[d.By]
		} else if d.Kind == def.Room {
			said.N, said.Room = 0, def.Rooms[d.N].Name
		}
		out = append(out, said)
	}
	return out
}

func (w wording) characteristics(o *wire.Object, c *engine.Characteristics) {
	o.Types, o.Power, o.Toughness = append(c.Supertypes.Words(), c.Types.Words()...), c.Power, c.Toughness
	for _, sub := range c.Subtypes() {
		o.Types = append(o.Types, w.db.SubtypeName(sub))
	}
	if c.EveryCreatureType {
		o.Types = append(o.Types, wire.EveryCreatureType)
	}
	for color := range def.Colorless {
		if c.Colors.Has(color) {
			o.Colors = append(o.Colors, color.String())
		}
	}
}

func (w wording) commander(o *wire.Object, c engine.Commander) {
	o.Casts, o.Dealt = c.Casts, map[string]int32{}
	for seat, name := range w.players {
		if c.Damage[seat] > 0 {
			o.Dealt[name] = c.Damage[seat]
		}
	}
}

// reading takes the protocol's words back. A word that it doesn't know gives a harmless value, and sets err.
type reading struct {
	players []string
	err     error
}

func word(s string) lang.Word { return lang.Word{Text: s, Key: text.Fold(s)} }

func (r *reading) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *reading) among(what, name string, names []string) int {
	i := slices.Index(names, name)
	if i < 0 || name == "" {
		r.failf("%q is no %s", name, what)
	}
	return max(i, 0)
}

func (r *reading) seat(name string) engine.Player {
	return engine.Player(r.among("player of this game", name, r.players))
}

func (r *reading) controller(o *wire.Object) engine.Player {
	return r.seat(cmp.Or(o.Controller, o.Owner))
}

func (r *reading) step(name string) def.Step {
	return def.Step(r.among("step", name, def.StepNames[:]))
}

func (r *reading) zone(name string) def.Zone {
	return def.Library + def.Zone(r.among("zone", name, def.ZoneNames[def.Library:def.Command+1]))
}

func (r *reading) color(name string) def.ManaType {
	for color := range def.Colorless {
		if color.String() == name {
			return color
		}
	}
	r.failf("%q is no color", name)
	return 0
}

func (r *reading) reason(name string) engine.Reason {
	reason, ok := engine.ParseReason(name)
	if !ok {
		r.failf("%q is no reason", name)
	}
	return reason
}

func (r *reading) daytime(name string) def.Daytime {
	daytime, ok := def.DaytimeNamed(name)
	if !ok && name != "" {
		r.failf("%q is neither day nor night", name)
	}
	return daytime
}

func (r *reading) loss(name string) engine.Ending {
	for _, by := range losses {
		if by.String() == name {
			return by
		}
	}
	if name != "" {
		r.failf("%q is no way to lose", name)
	}
	return engine.NotEnded
}

func (r *reading) life(p *wire.Player) int32 {
	if p.Life == nil {
		r.failf("%s has no life total", p.Name)
		return 0
	}
	return *p.Life
}

func (r *reading) mana(symbols string) (mana def.Mana) {
	for symbol := range strings.SplitAfterSeq(symbols, "}") { // one by one, since a pool holds more than any cost
		if symbol == "" {
			continue
		}
		one, err := lang.Mana(word(symbol))
		if err != nil {
			r.failf("%s", err.Message)
		}
		for i := range one {
			mana[i] += one[i]
		}
	}
	return mana
}

func (r *reading) protector(name string) engine.PlayerSet {
	if name == "" {
		return 0
	}
	return r.seat(name).Set()
}

func (*reading) counters(counts map[string]int32) (list []engine.CounterCount) {
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, engine.CounterCount{Kind: def.CounterOf(text.Fold(name)), N: counts[name]})
	}
	return list
}

func (r *reading) designations(said []wire.Designation) (list []engine.Designation) {
	for _, in := range said {
		kind, ok := def.DesignationNamed(in.Name)
		d := engine.Designation{Kind: kind, N: in.N}
		switch {
		case !ok:
			r.failf("%q is no designation", in.Name)
		case kind.Spec().Personal:
			d.By = r.seat(in.By)
		case kind == def.Room:
			d.N = def.RoomNamed(in.Room)
		}
		list = append(list, d)
	}
	return list
}

func (r *reading) characteristics(o *wire.Object) engine.Characteristics {
	c := engine.Characteristics{Power: o.Power, Toughness: o.Toughness}
	for _, name := range o.Types {
		key := text.Fold(name)
		switch kind, super := slices.Index(def.TypesNames[:], key), slices.Index(def.SupertypesNames[:], key); {
		case kind >= 0:
			c.Types |= 1 << kind
		case super >= 0:
			c.Supertypes |= 1 << super
		case key == wire.EveryCreatureType:
			c.EveryCreatureType = true
		case !c.AddSubtype(def.SubtypeOf(key)):
			r.failf("%q has too many subtypes", o.Name)
		}
	}
	for _, name := range o.Colors {
		c.Colors |= r.color(name).Set()
	}
	return c
}

func (r *reading) commander(o *wire.Object) engine.Commander {
	c := engine.Commander{Identity: engine.Identity(o.ID), Owner: r.seat(o.Owner), Casts: o.Casts}
	for name, damage := range o.Dealt {
		c.Damage[r.seat(name)] = damage
	}
	return c
}
