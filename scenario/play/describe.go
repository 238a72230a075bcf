package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
)

// mostListed is how many items of a list a message shows.
const mostListed = 20

func itoa[N int | int32](n N) string { return strconv.Itoa(int(n)) }

func (g *game) format(it *lang.Item) string { return it.Format(g.run.c.players) }

// named puts the players' names in place of the engine's P0, P1 and so on, outside quotes.
func (g *game) named(sentence string) string {
	var named strings.Builder
	players, quoted, copied := g.run.c.players, false, 0
	for i := range len(sentence) - 1 {
		switch seat := int(sentence[i+1] - '0'); {
		case sentence[i] == '"':
			quoted = !quoted
		case sentence[i] == 'P' && !quoted && seat < len(players):
			named.WriteString(sentence[copied:i])
			named.WriteString(players[seat])
			copied = i + len("P0")
		}
	}
	return named.String() + sentence[copied:]
}

func (g *game) moment() string {
	if step := g.board().Step(); def.MainPhases.Has(step) {
		return g.name(g.board().Active()) + "'s " + step.String() + " phase"
	}
	return g.name(g.board().Active()) + "'s " + g.board().Step().String() + " step"
}

func (g *game) nameOf(o *engine.Object) string {
	if o.FaceDown {
		return g.db.Name(o.Card)
	}
	return o.Name
}

// describe names an object or a player as a step could.
func (g *game) describe(ref engine.Ref) string {
	if p, ok := ref.Player(); ok {
		return g.name(p)
	}
	o := g.inspect(ref)
	return g.name(holder(&o)) + "'s " + text.Quote(g.nameOf(&o))
}

// detail is describe with what tells one object from another of its name.
func (g *game) detail(ref engine.Ref) string {
	if _, ok := ref.Player(); ok {
		return g.describe(ref)
	}
	o := g.inspect(ref)
	s := g.describe(ref) + " " + lang.Where(o.Zone)
	if o.Kind == engine.KindAbility {
		s = "ability " + itoa(o.Ability) + " of " + s
	}
	parts := g.status(&o)
	if o.Zone == def.Battlefield && o.Is(def.Creature) {
		parts = slices.Insert(parts, 0, itoa(o.Power)+"/"+itoa(o.Toughness))
	}
	if i := slices.Index(g.run.identities, o.Identity); i >= 0 {
		parts = append(parts, `alias "`+g.run.glossary.aliases[i]+`"`)
	}
	if len(parts) > 0 {
		s += " (" + strings.Join(parts, ", ") + ")"
	}
	return s
}

func (g *game) status(o *engine.Object) []string {
	var parts []string
	add := func(holds bool, what string) {
		if holds {
			parts = append(parts, what)
		}
	}
	add(o.Kind == engine.KindSpellCopy, "a copy")
	add(o.Commander, "a commander")
	add(o.Tapped, "tapped")
	add(o.FaceDown, "face down")
	add(o.SummoningSick, "summoning sick")
	add(o.Attacking, "attacking")
	add(o.Blocking, "blocking")
	add(o.Damage > 0, itoa(o.Damage)+" damage")
	for _, c := range g.board().AllCounters(o.Ref) {
		add(true, text.Count(int(c.N), strings.TrimSpace(g.db.CounterName(c.Kind)+" counter")))
	}
	for _, d := range g.board().Designations(o.Ref) {
		add(true, d.Text(g.name))
	}
	add(o.Owner != holder(o), "owned by "+g.name(o.Owner))
	if o.AttachedTo != engine.NoRef {
		add(true, "attached to "+g.describe(o.AttachedTo))
	}
	return parts
}

func (g *game) typeLine(o *engine.Object) string {
	words := o.Supertypes.Words()
	for color := range def.Colorless {
		if o.Colors.Has(color) {
			words = append(words, color.String())
		}
	}
	if o.Colors == 0 {
		words = append(words, "colorless")
	}
	for _, sub := range o.Subtypes() {
		words = append(words, g.db.SubtypeName(sub))
	}
	if words = append(words, o.Types.Words()...); o.Kind == engine.KindToken {
		words = append(words, "token")
	}
	return "a " + strings.Join(words, " ")
}

// listOf joins names, counting each run of equal ones.
func listOf(names []string, none string) string {
	var parts []string
	for len(names) > 0 && len(parts) < mostListed {
		n := 1
		for n < len(names) && names[n] == names[0] {
			n++
		}
		if n > 1 && names[0][0] == '"' {
			parts = append(parts, itoa(n)+" "+names[0])
		} else {
			parts, n = append(parts, names[0]), 1
		}
		names = names[n:]
	}
	if len(names) > 0 {
		parts = append(parts, "and "+itoa(len(names))+" more")
	}
	if len(parts) == 0 {
		return none
	}
	return strings.Join(parts, ", ")
}

func (g *game) cardList(objects []engine.Object) string {
	names := make([]string, len(objects))
	for i := range objects {
		if names[i] = text.Quote(g.nameOf(&objects[i])); objects[i].Tapped {
			names[i] = "tapped " + names[i]
		}
	}
	return listOf(names, "empty")
}

func (g *game) stackList() string {
	var names []string
	for _, ref := range slices.Backward(g.stack()) {
		names = append(names, g.describe(ref))
	}
	return listOf(names, "empty")
}

// claim is a step's own words.
func (g *game) claim(s *step) string { return "expected that " + text.Plain(s.text) }

// cannot words the refusal of a step's action.
func (g *game) cannot(s *step) string {
	words := lang.Fields(s.text)[len(lang.Fields(g.name(s.Player))):]
	if s.Trial {
		words = words[1:]
	} else if verb := strings.ToLower(words[0]); verb != "pass" {
		words[0] = strings.Replace(strings.TrimSuffix(verb, "s"), "sse", "ss", 1)
	}
	return g.name(s.Player) + " cannot " + strings.TrimSuffix(strings.Join(words, " "), ".")
}

// section is a titled block of a failure's explanation, or nothing if it has no lines.
func section(title, lines string) string {
	if lines = strings.TrimRight(lines, "\n"); lines == "" {
		return ""
	}
	return title + ":\n  " + strings.ReplaceAll(lines, "\n", "\n  ")
}
