package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// refusal is why the rules forbid an action or an answer.
type refusal struct {
	causes []cause
	// untimely says that the engine never got to be asked, so that only "because of timing" is satisfied.
	untimely bool
	// unexplained says that another engine gave no cause, so that any will do.
	unexplained bool
	// aside is the fault of a "cannot" that this refusal satisfies only beside the point.
	aside *fault
}

type cause struct {
	grounds  []engine.Ground
	manaOnly bool
	way      int32 // which of several abilities it is about
	why      string
	rule     string     // the engine's, if it gave the cause
	object   engine.Ref // likewise, what is at fault
}

func refuse(at lang.Span, grounds []engine.Ground, format string, args ...any) *fault {
	why := fmt.Sprintf(format, args...)
	f := faultf(Refused, at, "%s", why)
	f.refusal = &refusal{causes: []cause{{grounds: grounds, why: why}}}
	return f
}

func ground(g engine.Ground) []engine.Ground { return []engine.Ground{g} }

// groundsOf is the causes that can keep something from being an answer for a reason.
func groundsOf(reason engine.Reason) []engine.Ground {
	switch reason {
	case engine.Target:
		return ground(engine.GroundTarget)
	case engine.Cost, engine.XValue, engine.PayMana:
		return ground(engine.GroundCost)
	case engine.Sacrifice, engine.Discard, engine.Number, engine.May:
		return []engine.Ground{engine.GroundCost, engine.GroundRestriction}
	}
	return ground(engine.GroundRestriction)
}

func (g *game) untimely(format string, args ...any) *fault {
	f := refuse(lang.Span{}, ground(engine.GroundTiming), format, args...)
	f.refusal.untimely = true
	return f
}

func (g *game) causes(why []engine.Refusal) []cause {
	list := make([]cause, len(why))
	for i, r := range why {
		list[i] = cause{grounds: ground(r.Ground), manaOnly: r.ManaOnly, rule: r.Rule, object: r.Object, why: g.named(strings.TrimSuffix(r.Why, "."))}
		if r.Rule != "" {
			list[i].why += " (" + r.Rule + ")"
		}
	}
	return list
}

// has reports whether the cause with this name applies.
func (r *refusal) has(name string) bool {
	return r.unexplained || slices.ContainsFunc(r.causes, func(c cause) bool {
		return slices.ContainsFunc(c.grounds, func(g engine.Ground) bool { return g.String() == name })
	})
}

// manaAlone reports whether some way to take the action lacks nothing but mana.
func (r *refusal) manaAlone() bool { return !r.unexplained && obstacles(r.causes) == 0 }

// notes is a line for each cause, which starts with its name.
func (r *refusal) notes() []string {
	var lines []string
	for _, c := range r.causes {
		line := c.grounds[0].String() + ": " + c.why
		if c.manaOnly && !strings.Contains(c.why, "enough mana") {
			line = "cost: not enough mana: " + c.why
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// explain replaces what trying an action showed with every cause that the engine gives. The game is as it was before the try.
func (g *game) explain(s *step, f *fault) *fault {
	intent, unclear := g.intent(s)
	if unclear != nil {
		if s.Trial {
			return unclear
		}
		f.Notes = append(append(f.Notes, unclear.Message+"."), unclear.Notes...)
		return f
	}
	best := g.causesOf(s, intent, f.refusal.causes)
	// A name means whichever object of that name comes nearest to being legal, in whatever zone.
	retry := func(it *lang.Item, ref *engine.Ref) {
		for _, other := range g.namesakes(it, *ref) {
			was := *ref
			*ref = other
			if causes := g.causesOf(s, intent, f.refusal.causes); obstacles(causes) < obstacles(best) {
				best = causes
			} else {
				*ref = was
			}
		}
	}
	retry(g.matcher(&s.Object).source().Item, &intent.Object)
	for slot, group := range s.targets() {
		for i := range group {
			retry(&group[i], &intent.Targets[slot][i])
		}
	}
	f.refusal.causes = best
	if s.Trial {
		f.refusal.aside = g.asideOfAction(s, &intent, f.refusal)
	}
	return f
}

// namesakes lists what else an item names, in other zones than this object's.
func (g *game) namesakes(it *lang.Item, ref engine.Ref) []engine.Ref {
	if it.Kind != lang.ObjectItem {
		return nil
	}
	zone := g.inspect(ref).Zone
	found := g.matcher(it).in(slices.DeleteFunc(slices.Clone(everywhere), func(z def.Zone) bool { return z == zone })...)
	return slices.CompactFunc(found, func(a, b engine.Ref) bool { return engine.Alike(g.s, g.db, a, b) })
}

// obstacles is the fewest causes, lack of mana aside, that stand against one way to take an action.
func obstacles(causes []cause) int {
	fewest := len(causes)
	for _, c := range causes {
		n := 0
		for _, other := range causes {
			if other.way == c.way && !other.manaOnly {
				n++
			}
		}
		fewest = min(fewest, n)
	}
	return fewest
}

// causesOf asks the engine about each way to carry out an intent. Where it knows no cause, those that the try showed stand.
func (g *game) causesOf(s *step, intent engine.Intent, shown []cause) []cause {
	ways := []int32{intent.N}
	if intent.Kind == engine.OptActivate {
		ways = g.abilitiesFor(s, intent.Object)
	}
	if len(ways) == 0 && s.Op == lang.Use {
		intent.Kind, ways = engine.OptSpecial, []int32{0}
	}
	if len(ways) == 0 {
		return []cause{{grounds: ground(engine.GroundRestriction), why: g.describe(intent.Object) + " has no such ability"}}
	}
	var all []cause
	for _, way := range ways {
		intent.N = way
		causes := g.causes(engine.WhyNot(g.s, g.db, intent))
		if len(causes) == 0 {
			causes = slices.Clone(shown)
		}
		for i := range causes {
			causes[i].way = way
		}
		all = append(all, causes...)
	}
	return all
}

// abilitiesFor lists the numbers of the object's activated abilities that a step may mean.
func (g *game) abilitiesFor(s *step, ref engine.Ref) []int32 {
	var numbers []int32
	for _, a := range engine.Abilities(g.s, g.db, ref) {
		o := engine.Option{Kind: engine.OptActivate, Object: ref, N: int32(a.Number)}
		if a.Mana {
			o.Kind = engine.OptMana
		}
		if g.serves(s, o) {
			numbers = append(numbers, o.N)
		}
	}
	return numbers
}

// intent puts an action to the engine in its own terms.
func (g *game) intent(s *step) (in engine.Intent, f *fault) {
	in = engine.Intent{Player: s.Player, Kind: engine.OptActivate}
	zones := []def.Zone{def.Battlefield}
	switch s.Op {
	case lang.Cast:
		in.Kind, zones = engine.OptCast, []def.Zone{def.Hand, def.Exile, def.Graveyard}
	case lang.PlayLand:
		in.Kind, zones = engine.OptPlayLand, []def.Zone{def.Hand, def.Exile, def.Graveyard}
	case lang.Special:
		in.Kind = engine.OptSpecial
	case lang.Unlock:
		in.Kind = engine.OptSpecial
		if name := g.matcher(&s.Object).name; name != nil && name.OneFace() {
			in.Door = name.Text
		}
	case lang.TurnFaceUp:
		in.Kind, in.Means = engine.OptSpecial, s.means
	case lang.Use:
		in.Means, zones = s.means, []def.Zone{def.Battlefield, def.Hand, def.Graveyard, def.Exile}
	}
	m := g.matcher(&s.Object).source()
	if in.Object, f = g.likeliest(m.Item, s.Player, nil, zones...); f != nil {
		return in, f
	}
	if m.name != nil && m.name.OneFace() && (s.Op == lang.Cast || s.Op == lang.PlayLand) {
		face, _ := g.db.Lookup(m.name.Text)
		in.N = int32(face)
	}
	g.describeWays(s, &in)
	if len(s.X) > 0 {
		in.X, in.HasX = s.X[0].N, true
	}
	for _, mode := range s.Modes {
		in.Modes = append(in.Modes, int(mode.N))
	}
	for _, group := range s.targets() {
		var refs []engine.Ref
		for i := range group {
			ref, f := g.likeliest(&group[i], engine.NoPlayer, refs)
			if f != nil {
				// Two slots may have one target.
				if ref, f = g.likeliest(&group[i], engine.NoPlayer, nil); f != nil {
					return in, f
				}
			}
			refs = append(refs, ref)
		}
		in.Targets = append(in.Targets, refs)
	}
	if _, f = g.permanents(s.List, s.Player); f != nil {
		return in, f
	}
	in.PayWith, f = g.permanents(s.PayWith, s.Player)
	return in, f
}

// permanents finds a different one for each item of a payment, untapped where it can.
func (g *game) permanents(items []lang.Item, p engine.Player) ([]engine.Ref, *fault) {
	var refs []engine.Ref
	for _, i := range g.preciseFirst(items) {
		untapped := items[i]
		if untapped.Tapping == lang.Either {
			untapped.Tapping = lang.Untapped
		}
		ref, f := g.likeliest(&untapped, p, refs)
		if f != nil || g.inspect(ref).Zone != def.Battlefield {
			if ref, f = g.likeliest(&items[i], p, refs); f != nil {
				return nil, f
			}
		}
		refs = append(refs, ref)
	}
	return refs, nil
}
