package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
)

// libraryShown is how many names a board gives from the top of a library.
const libraryShown = 8

// Board is the whole state as text, hidden cards included. Its permanents keep their numbers in later lines.
func (n *Narrator) Board(s *engine.State, db *engine.DB) string {
	b := board{Narrator: n, s: s, db: db, permanents: n.Meet(s, db)}
	b.line(n.heading(s.Turn(), s.Active(), s.Step()))
	if s.Daytime() != def.NeitherDayNorNight {
		b.line("It is " + s.Daytime().String())
	}
	for _, r := range s.PhasedOut() {
		b.permanents = append(b.permanents, engine.Inspect(s, db, r))
	}
	if result := s.Result(); result.Over() {
		b.line(n.outcome(result.Winner, result.Ending.String()))
	}
	for p := range engine.Player(s.Seats()) {
		if !s.InGame().Has(p) {
			b.line(n.player(p) + ": has lost by " + s.Result().Losses[p].String() + ", and left the game")
			continue
		}
		b.totals(p)
		b.commanders(p)
		b.battlefield(p)
		for _, z := range []def.Zone{def.Hand, def.Library, def.Graveyard, def.Exile, def.Command, def.Sideboard} {
			b.cards(p, z)
		}
	}
	b.stack()
	return b.text.String()
}

// Number tells a permanent that has been met from others of its name. It counts from 1, and is 0 for any other object.
func (n *Narrator) Number(db *engine.DB, o *engine.Object) int {
	return n.number(objectKey{identity: o.Identity}, nameOf(db, o))
}

// Object names an object or a player as a board does.
func (n *Narrator) Object(s *engine.State, db *engine.DB, r engine.Ref) string {
	return (&board{Narrator: n, s: s, db: db}).object(r)
}

// Counters words the counters on an object or a player, kind by kind.
func Counters(s *engine.State, db *engine.DB, r engine.Ref) []string {
	return (&board{s: s, db: db}).counters(r)
}

// Meet starts the story at this state without telling of it, so that its permanents are numbered as on its board. It returns them.
func (n *Narrator) Meet(s *engine.State, db *engine.DB) []engine.Object {
	n.active = s.Active()
	permanents := make([]engine.Object, 0, len(s.Zone(def.Battlefield, 0)))
	for _, r := range s.Zone(def.Battlefield, 0) {
		o := engine.Inspect(s, db, r)
		key := objectKey{identity: o.Identity}
		n.permanents[key] = true
		n.number(key, nameOf(db, &o))
		permanents = append(permanents, o)
	}
	return permanents
}

func nameOf(db *engine.DB, o *engine.Object) string {
	if o.Name == "" {
		return db.Name(o.Card)
	}
	return o.Name
}

type board struct {
	*Narrator
	s          *engine.State
	db         *engine.DB
	permanents []engine.Object
	text       strings.Builder
}

func (b *board) line(s string) { b.text.WriteString(s + "\n") }

func (b *board) totals(p engine.Player) {
	parts := append([]string{itoa(b.s.Life(p)) + " life"}, b.markers(p.Ref())...)
	if pool := b.s.Pool(p); pool.Total() > 0 {
		parts = append(parts, pool.String()+" in the mana pool")
	}
	if lands := b.s.LandsPlayed(p); lands > 0 {
		parts = append(parts, text.Count(int(lands), "land")+" played")
	}
	b.line(b.player(p) + ": " + strings.Join(parts, ", "))
}

// commanders gives a line to each of a player's commanders, with what has been counted of it.
func (b *board) commanders(p engine.Player) {
	for _, c := range b.s.Commanders() {
		if c.Owner != p {
			continue
		}
		parts := []string{text.Quote(b.db.Name(engine.Inspect(b.s, b.db, b.s.Find(c.Identity)).Card))}
		if c.Casts > 0 {
			parts = append(parts, "cast "+text.Count(int(c.Casts), "time")+" from the command zone")
		}
		for seat, damage := range c.Damage {
			if damage > 0 {
				parts = append(parts, itoa(damage)+" damage to "+b.player(engine.Player(seat)))
			}
		}
		b.line("  commander: " + strings.Join(parts, ", "))
	}
}

// battlefield gives one line to the permanents that are alike in name and state.
func (b *board) battlefield(p engine.Player) {
	type kind struct{ name, state string }
	var order []kind
	numbers := map[kind][]int{}
	for i := range b.permanents {
		if o := &b.permanents[i]; o.Controller == p {
			k := kind{nameOf(b.db, o), strings.Join(b.state(o), ", ")}
			if numbers[k] == nil {
				order = append(order, k)
			}
			numbers[k] = append(numbers[k], b.number(objectKey{identity: o.Identity}, k.name))
		}
	}
	if len(order) > 0 {
		b.line("  battlefield:")
	}
	for _, k := range order {
		name := text.Quote(k.name)
		switch these := numbers[k]; {
		case len(these) > 1:
			name = strconv.Itoa(len(these)) + " " + name + " " + ranges(these)
		case these[0] > 1:
			name += " " + ranges(these)
		}
		b.line("    " + name + optional(": ", k.state))
	}
}

// ranges writes numbers as "#1-3 #5".
func ranges(numbers []int) string {
	slices.Sort(numbers)
	var parts []string
	for len(numbers) > 0 {
		last := 0
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		part := "#" + strconv.Itoa(numbers[0])
		if last > 0 {
			part += "-" + strconv.Itoa(numbers[last])
		}
		parts, numbers = append(parts, part), numbers[last+1:]
	}
	return strings.Join(parts, " ")
}

// state lists a permanent's size, keywords and status, and whatever else is not as printed.
func (b *board) state(o *engine.Object) (parts []string) {
	add := func(when bool, part string) {
		if when {
			parts = append(parts, part)
		}
	}
	printed := b.db.Printed(o.Face)
	add(o.Is(def.Creature), fmt.Sprintf("%d/%d", o.Power, o.Toughness))
	add(o.FaceDown, "face down")
	add(o.Transformed, "transformed")
	add(o.Flipped, "flipped")
	add(o.PhasedOut, "phased out")
	if p, ok := o.ProtectedBy(); ok {
		parts = append(parts, "protected by "+b.player(p))
	}
	add(o.Commander, "commander")
	if o.Face != o.Card && o.Kind == engine.KindCard && !o.FaceDown && b.db.CardOf(o.Face) != b.db.CardOf(o.Card) {
		parts = append(parts, "really "+text.Quote(b.db.Name(o.Card)))
	}
	if o.Colors != printed.Colors {
		parts = append(parts, colors(o.Colors))
	}
	if o.Types != printed.Types || o.Supertypes != printed.Supertypes || !slices.Equal(o.Subtypes(), printed.Subtypes()) {
		words := slices.Concat(o.Supertypes.Words(), o.Types.Words())
		for _, sub := range o.Subtypes() {
			words = append(words, b.db.SubtypeName(sub))
		}
		parts = append(parts, strings.Join(words, " "))
	}
	for _, keyword := range engine.Keywords(b.s, b.db, o.Ref) {
		add(keyword != "enchant", keyword) // "attached to" says more
	}
	add(o.Tapped, "tapped")
	add(o.SummoningSick && o.Is(def.Creature), "summoning sick")
	add(o.Damage > 0, itoa(o.Damage)+" damage")
	parts = append(parts, b.markers(o.Ref)...)
	add(o.AttachedTo != engine.NoRef, "attached to "+b.object(o.AttachedTo))
	add(o.Attacking, "attacking"+optional(" ", b.object(o.Defender)))
	if o.Blocked {
		parts = append(parts, "blocked"+optional(" by ", b.objects(engine.BlockedBy(b.s, o.Ref))))
	}
	add(o.Blocking, "blocking")
	add(o.Owner != o.Controller, "owned by "+b.player(o.Owner))
	return parts
}

func colors(set def.Colors) string {
	var words []string
	for color := range def.Colorless {
		if set.Has(color) {
			words = append(words, color.String())
		}
	}
	if len(words) == 0 {
		return "colorless"
	}
	return strings.Join(words, " and ")
}

func (b *board) counters(r engine.Ref) (parts []string) {
	counters := slices.Clone(b.s.AllCounters(r))
	slices.SortFunc(counters, func(x, y engine.CounterCount) int {
		return strings.Compare(b.db.CounterName(x.Kind), b.db.CounterName(y.Kind))
	})
	for _, c := range counters {
		if c.N > 0 {
			parts = append(parts, text.Count(int(c.N), b.db.CounterName(c.Kind)+" counter"))
		}
	}
	return parts
}

// markers lists the counters and the designations of an object or a player.
func (b *board) markers(r engine.Ref) []string {
	parts := b.counters(r)
	for _, d := range b.s.Designations(r) {
		parts = append(parts, d.Text(b.player))
	}
	return parts
}

func (b *board) object(r engine.Ref) string {
	if r == engine.NoRef {
		return ""
	}
	if p, ok := r.Player(); ok {
		return b.player(p)
	}
	o := engine.Inspect(b.s, b.db, r)
	m := engine.Mention{Kind: o.Kind, Player: o.Controller, Identity: o.Identity, Name: nameOf(b.db, &o)}
	if o.Kind == engine.KindAbility {
		m.Identity = o.SourceIdentity
	}
	return b.mention(m)
}

func (b *board) objects(refs []engine.Ref) string {
	names := make([]string, len(refs))
	for i, r := range refs {
		names[i] = b.object(r)
	}
	return strings.Join(names, " and ")
}

// cards gives a zone one line: a library from the top, a graveyard from the bottom, and a hand by name.
func (b *board) cards(p engine.Player, z def.Zone) {
	var names []string
	for _, r := range b.s.Zone(z, p) {
		if o := engine.Inspect(b.s, b.db, r); o.Owner == p {
			name := text.Quote(nameOf(b.db, &o))
			if o.FaceDown {
				name += " (face down)"
			}
			if counters := b.counters(r); len(counters) > 0 {
				name += " (" + strings.Join(counters, ", ") + ")"
			}
			names = append(names, name)
		}
	}
	switch z {
	case def.Library:
		slices.Reverse(names)
	case def.Hand, def.Sideboard:
		slices.Sort(names)
	}
	var parts []string
	for len(names) > 0 {
		if z == def.Library && len(parts) == libraryShown {
			parts = append(parts, "and "+strconv.Itoa(len(names))+" more")
			break
		}
		count := 1
		for count < len(names) && names[count] == names[0] {
			count++
		}
		part := names[0]
		if count > 1 {
			part = strconv.Itoa(count) + " " + part
		}
		parts, names = append(parts, part), names[count:]
	}
	switch {
	case len(parts) > 0:
		b.line("  " + z.String() + ": " + strings.Join(parts, ", "))
	case z == def.Library:
		b.line("  library: empty")
	}
}

func (b *board) stack() {
	stack := b.s.Zone(def.Stack, 0)
	if len(stack) > 0 {
		b.line("Stack, from the top:")
	}
	for _, r := range slices.Backward(stack) {
		x := ""
		if o := engine.Inspect(b.s, b.db, r); o.X != 0 {
			x = " with X=" + itoa(o.X)
		}
		b.line("  " + b.object(r) + x + optional(" targeting ", b.objects(engine.Targets(b.s, b.db, r))))
	}
}
