package transcribe

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/vocab"
)

var players = lang.UsualPlayers(engine.MaxPlayers)

// What a scenario starts with unless it says otherwise.
const usualLibrary = 20

func usualTurn(pos *engine.Position) int32 { return int32(len(pos.Players)) + 1 }

var listedZones = [...]def.Zone{def.Battlefield, def.Hand, def.Graveyard, def.Exile, def.Sideboard, def.Command, def.Library}

// restate returns the position that a scenario gets from this one's YAML. Its objects are in the order written.
func (w *Scribe) restate(pos *engine.Position) (*engine.Position, error) {
	source := setup.Source{Text: strings.Join(w.yaml(pos, nil), "\n"), FirstLine: 1}
	words := w.scenarios.Stock.Open(w.games.Pool)
	doc, d := setup.Load(source, words, lang.DefaultPlayers(), setup.Opening)
	built := setup.New(words)
	if d == nil {
		d = built.Apply(doc)
	}
	if d != nil {
		return nil, d
	}
	restated, f := built.Build()
	if f != nil {
		return nil, f.Err
	}
	return &restated, nil
}

// aliasOf tells an object of a position from the others of its name.
func (w *Scribe) aliasOf(pos *engine.Position, id engine.Identity) string {
	name, n := w.db.Name(pos.Objects[id-1].Face), 0
	for _, o := range pos.Objects[:id] {
		if w.db.Name(o.Face) == name {
			n++
		}
	}
	return strings.ToLower(name) + " " + strconv.Itoa(n)
}

// yaml writes what differs from the usual position. Objects get the aliases that the steps, or attachments, use.
func (w *Scribe) yaml(pos *engine.Position, uses func(alias string) bool) (lines []string) {
	add := func(when bool, format string, args ...any) {
		if when {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	add(pos.Commander, "variant: commander")
	add(pos.Turn != usualTurn(pos), "turn: %d", pos.Turn)
	add(true, "active: %s", players[pos.Active])
	add(true, "step: %s", pos.Step)
	add(pos.Daytime != def.NeitherDayNorNight, "daytime: %s", pos.Daytime)
	add(pos.Seed != 0, "seed: %d", pos.Seed)
	add(true, "players:")
	for p := range engine.Player(len(pos.Players)) {
		given := &pos.Players[p]
		add(true, "  %s:", players[p])
		add(true, "    life: %d", given.Life)
		add(given.Energy > 0, "    energy: %d", given.Energy)
		add(given.Poison > 0, "    poison: %d", given.Poison)
		add(len(given.Counters) > 0, "    counters: %s", w.counters(given.Counters))
		add(len(given.Designations) > 0, "    designations: %s", designations(given.Designations))
		add(given.LandsPlayed > 0, "    lands-played: %d", given.LandsPlayed)
		add(given.Mana.Total() > 0, "    mana: %q", given.Mana)
		var wounds []string
		for _, c := range pos.Commanders {
			if c.Damage[p] > 0 {
				wounds = append(wounds, fmt.Sprintf("%s: %d", scalar(w.aliasOf(pos, c.Identity)), c.Damage[p]))
			}
		}
		add(len(wounds) > 0, "    commander-damage: {%s}", strings.Join(wounds, ", "))
		if given.Loss != engine.NotEnded {
			add(true, "    lost: %s", given.Loss)
			continue
		}
		for _, zone := range listedZones {
			var entries []string
			for i, o := range pos.Objects {
				if _, leads := commanderOf(pos, engine.Identity(i+1)); zone == def.Command && !leads {
					continue
				}
				if o.Zone == zone && (zone == def.Battlefield && o.Controller == p || zone != def.Battlefield && o.Owner == p) {
					entries = append(entries, w.entry(pos, engine.Identity(i+1), uses))
				}
			}
			entries = counted(entries)
			switch {
			case zone == def.Library && slices.Equal(entries, []string{strconv.Itoa(usualLibrary) + " " + w.db.Name(engine.Filler)}):
			case zone == def.Battlefield && len(entries) > 0:
				add(true, "    %s:", zone)
				for _, e := range entries {
					add(true, "      - %s", e)
				}
			default:
				add(len(entries) > 0 || zone == def.Library, "    %s: [%s]", zone, strings.Join(entries, ", "))
			}
		}
	}
	return lines
}

// counted writes runs of one plain name as a number and the name, and quotes what YAML would misread.
func counted(entries []string) (list []string) {
	for len(entries) > 0 {
		entry, n := entries[0], 1
		if entry[0] != '{' {
			for n < len(entries) && entries[n] == entry {
				n++
			}
			if n > 1 {
				entry = strconv.Itoa(n) + " " + entry
			}
			entry = scalar(entry)
		}
		list, entries = append(list, entry), entries[n:]
	}
	return list
}

var plainScalar = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\d][\pL\d' -]*$`) })

func scalar(s string) string {
	if plainScalar().MatchString(s) {
		return s
	}
	return strconv.Quote(s)
}

func commanderOf(pos *engine.Position, id engine.Identity) (engine.Commander, bool) {
	if i := slices.IndexFunc(pos.Commanders, func(c engine.Commander) bool { return c.Identity == id }); i >= 0 {
		return pos.Commanders[i], true
	}
	return engine.Commander{}, false
}

// entry is an object's name, or a mapping if there is more to say.
func (w *Scribe) entry(pos *engine.Position, id engine.Identity, uses func(alias string) bool) string {
	o := &pos.Objects[id-1]
	var keys []string
	add := func(when bool, key, value string) {
		if when {
			keys = append(keys, key+": "+value)
		}
	}
	c, leads := commanderOf(pos, id)
	cited := slices.Max(c.Damage[:]) > 0 || slices.ContainsFunc(pos.Objects, func(other engine.Placement) bool { return other.AttachedTo == id })
	if cited || uses != nil {
		alias := w.aliasOf(pos, id)
		add(cited || uses(alias), "as", scalar(alias))
	}
	add(leads && o.Zone != def.Command, "commander", "true")
	add(c.Casts > 0, "casts", strconv.Itoa(int(c.Casts)))
	if o.Zone == def.Battlefield {
		add(o.Tapped, "tapped", "true")
		add(o.PhasedOut, "phased-out", "true")
		add(o.SummoningSick, "summoning-sick", "true")
		add(o.Damage > 0, "damage", strconv.Itoa(int(o.Damage)))
		add(len(o.Counters) > 0, "counters", w.counters(o.Counters))
		add(len(o.Designations) > 0, "designations", designations(o.Designations))
		add(o.Owner != o.Controller, "owner", players[o.Owner])
		if o.AttachedTo != 0 {
			add(true, "attached-to", scalar(w.aliasOf(pos, o.AttachedTo)))
		}
	}
	name := vocab.Spelling(w.games.Pool, w.db, o.Face)
	if len(keys) == 0 {
		return name
	}
	return "{card: " + scalar(name) + ", " + strings.Join(keys, ", ") + "}"
}

func (w *Scribe) counters(list []engine.CounterCount) string {
	var pairs []string
	for _, c := range list {
		pairs = append(pairs, fmt.Sprintf("%q: %d", w.db.CounterName(c.Kind), c.N))
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func designations(list []engine.Designation) string {
	var pairs []string
	for kind := range def.DesignationLimit {
		var values []string
		for _, d := range list {
			switch spec := kind.Spec(); {
			case d.Kind != kind:
			case spec.Personal:
				values = append(values, players[d.By])
			case kind == def.Room:
				values = append(values, scalar(def.Rooms[d.N].Name))
			case spec.Most > 0:
				values = append(values, strconv.Itoa(int(d.N)))
			default:
				values = append(values, "true")
			}
		}
		if len(values) > 1 {
			pairs = append(pairs, kind.String()+": ["+strings.Join(values, ", ")+"]")
		} else if len(values) == 1 {
			pairs = append(pairs, kind.String()+": "+values[0])
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
